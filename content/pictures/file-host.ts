import { settings } from '@/config/runtime'

/** Whether visitors' browsers get uploads from Sanity's servers, and not from the firm's. */
export function usesSanityCdn(): boolean {
  const { hosted } = settings()
  return Boolean(hosted && !hosted.apiHost)
}
