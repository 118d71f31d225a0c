import type { ReactNode } from 'react'
import type { EditStateFor } from 'sanity'
import { formatMoment } from '@/schemas/schedule'
import { useFutureDate } from './use-future-date'
import { Message } from '../../ui/parts'
import { scheduledVersion, useWorkflow } from '../../workflow/records'

/** Sanity calls a scheduled article "published", so this says what readers see. */
export function ScheduleNotice({
  draft,
  published,
}: Pick<EditStateFor, 'draft' | 'published'>): ReactNode {
  const planned = useFutureDate(draft)
  const scheduled = useFutureDate(published)
  const hasScheduledVersion = scheduledVersion(useWorkflow(published?._id ?? 'none'))
  const isLive = published && !scheduled
  const next =
    !draft || planned === scheduled
      ? 'Nobody needs to be signed in.'
      : planned
        ? `Press Schedule to move it to ${formatMoment(planned)}.`
        : 'With the date that it has now, pressing Publish shows it at once.'
  const text = scheduled
    ? `Scheduled. Readers will see this article from ${formatMoment(scheduled)}. ${next}`
    : planned && isLive
      ? `Readers can see this article now. Press Schedule to change it on ${formatMoment(planned)}, or to hide it until then.`
      : planned &&
        `Not scheduled yet. Press Schedule to have it appear on ${formatMoment(planned)}.`
  if (!text || hasScheduledVersion) return null
  return (
    <Message border tone={scheduled ? 'primary' : 'caution'} role="status">
      {text}
    </Message>
  )
}
