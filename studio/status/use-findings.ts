import useSWR, { type SWRResponse } from 'swr'
import type { Finding, Status } from '@/model/status'
import { usePeopleClient } from '../people/people-api'

/** What the command `doctor` finds. It waits for a status, and runs again when a backup has ended. */
export function useFindings(backups: Status['backups'] | undefined): SWRResponse<Finding[]> {
  const client = usePeopleClient()
  return useSWR(
    backups && ['/status/findings', backups.destinations],
    ([uri]) => client.request<Finding[]>({ uri, timeout: 0 }),
    // The checks read every upload and sign in to the mail server, so they run only when asked for.
    { revalidateOnFocus: false, shouldRetryOnError: false, keepPreviousData: true },
  )
}
