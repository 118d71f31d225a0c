import { raiseGeneration } from '@/content/cache/generation'
import { headOf, idsChangedAfter, isPublishedId, type Lake } from '@/lake'

/**
 * Cached pages hear of a change through a listener, a few milliseconds late. A social image holds a
 * copy of an upload, whose withdrawal must hold from the next request. So call the returned function
 * with each request's URL: before a social image is served, it reads the changes from the store.
 */
export function keepSocialImagesFresh({ database }: Lake, dataset: string): (url?: string) => void {
  let known = headOf(database, dataset)
  return (url) => {
    if (!url?.startsWith('/social/')) return
    const head = headOf(database, dataset)
    if (head === known) return
    for (const id of idsChangedAfter(database, dataset, known).filter(isPublishedId)) {
      raiseGeneration(id)
    }
    known = head
  }
}
