import type { ReactNode } from 'react'
import { utcDay } from '../ui/times'
import { useStatus } from './use-status'

/** Says until when the site's own backups hold what is erased now. */
export function KeptInBackups(): ReactNode {
  const { keptUntil: until, isExpiryStalled } = useStatus().data?.backups ?? {}
  if (!until) return null
  const condition = isExpiryStalled
    ? 'but only if the problem shown in Status is fixed before then. At present, old backups are not being deleted'
    : 'if they keep running'
  return ` The site’s own backups hold what is erased until ${utcDay(until)} at the latest, ${condition}.`
}
