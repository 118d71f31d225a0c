import useSWR, { type SWRResponse } from 'swr'
import type { Status } from '@/model/status'
import { usePeopleClient } from '../people/people-api'

/** At module level, since SWR restarts its timer whenever it gets another function. */
const refreshInterval = (status?: Status): number => (status?.backups.isRunning ? 1000 : 30_000)

export function useStatus(): SWRResponse<Status> {
  const client = usePeopleClient()
  return useSWR('/status', (uri) => client.request<Status>({ uri }), {
    refreshInterval,
    dedupingInterval: 0,
  })
}
