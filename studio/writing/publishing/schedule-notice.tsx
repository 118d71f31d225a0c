import type { ReactNode } from 'react'
import { scheduleOf } from '@/model/publishing/publication'
import { Message } from '../../ui/parts'
import { usePublication, useWorkflow, type Versions } from '../../workflow/records'
import { useAppearsAt } from '../../workflow/steps'
import { useFutureDate } from './use-future-date'

/** Sanity calls a scheduled article "published", so this says what readers see. */
export function ScheduleNotice(versions: Omit<Versions, 'type'>): ReactNode {
  const { draft, published } = versions
  const { formatTime, isLoaded } = useWorkflow()
  const publication = usePublication(versions)
  const planned = useFutureDate(draft)
  const scheduled = useFutureDate(published)
  const appearsAt = useAppearsAt(publication)
  // A scheduled version has a notice of its own, which says what becomes of the draft.
  const isPlanning = draft && !scheduleOf(publication, 'publish')
  const next =
    !isPlanning || planned === scheduled
      ? 'Nobody needs to be signed in.'
      : planned
        ? `Press Schedule to move it to ${formatTime(planned)}.`
        : 'With the date that it has now, pressing Publish shows it at once.'
  const text = appearsAt
    ? `Scheduled. Readers will see this article from ${formatTime(appearsAt)}. ${next}`
    : isPlanning &&
      planned &&
      (published && !scheduled
        ? `Readers can see this article now. Press Schedule to change it on ${formatTime(planned)}, or to hide it until then.`
        : `Not scheduled yet. Press Schedule to have it appear on ${formatTime(planned)}.`)
  if (!text || !isLoaded) return null
  return (
    <Message border tone={appearsAt ? 'primary' : 'caution'} role="status">
      {text}
    </Message>
  )
}
