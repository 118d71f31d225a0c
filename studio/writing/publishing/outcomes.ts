import type { ToastParams } from '@sanity/ui'
import { formatMoment, scheduledFor } from '@/schemas/schedule'
import type { LastSeen } from '../../compat/reword-toasts'
import { titleOf } from '../titles'

/** The toast after one of Sanity's operations has succeeded. */
export function outcomeOf(
  operation: string,
  { draft, published, shown }: LastSeen,
): ToastParams | null | undefined {
  if (operation === 'publish' && draft) {
    const date = scheduledFor(draft)
    const outcome = date ? `is scheduled for ${formatMoment(date)}` : 'was published'
    return { title: `“${titleOf(draft)}” ${outcome}` }
  }
  if (operation === 'unpublish' && published) {
    const outcome = scheduledFor(published) ? 'no longer scheduled' : 'off the site'
    return { title: `“${titleOf(published)}” is ${outcome}, and kept as a draft` }
  }
  if (operation === 'delete' && shown) return { title: `“${titleOf(shown)}” was deleted` }
  // `useRestore` has its own toast, which also says what could not come back.
  return operation === 'restore' ? null : undefined
}
