import { useState } from 'react'
import useSWR, { type SWRResponse } from 'swr'
import type { Status } from '@/model/status'
import { usePeopleClient } from '../people/people-api'

export function useStatus(): SWRResponse<Status> {
  const client = usePeopleClient()
  const [isRunning, setRunning] = useState(false)
  const answer = useSWR('/status', (uri) => client.request<Status>({ uri }), {
    // A number, since SWR would ask a function only after the present wait.
    refreshInterval: isRunning ? 1000 : 30_000,
    dedupingInterval: 0,
  })
  if (isRunning !== Boolean(answer.data?.backups.isRunning)) setRunning(!isRunning)
  return answer
}
