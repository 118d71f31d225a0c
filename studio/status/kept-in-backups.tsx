import type { ReactNode } from 'react'
import { useStatus } from './use-status'

/** Says until when the site's own backups hold what is erased now. */
export function KeptInBackups(): ReactNode {
  const until = useStatus().data?.backups.keptUntil
  if (!until) return null
  const day = new Date(until).toLocaleDateString(undefined, { dateStyle: 'long', timeZone: 'UTC' })
  return ` The site’s own backups hold what is erased until ${day} at the latest, if they keep running.`
}
