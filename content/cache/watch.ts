import { isDeepStrictEqual } from 'node:util'
import type { MutationEvent } from '@sanity/client'
import { mergeMap } from 'rxjs'
import { describeError } from '@/platform/errors'
import { MINUTE, type Job } from '@/platform/job'
import { log } from '@/config/log'
import { workflowTypes } from '@/model/publishing/workflow'
import { contentClient } from '../client'
import { publishedContent } from '../content'
import { currentGeneration, raiseGeneration } from './generation'
import { forgetHealth } from '../health'
import { keepListening } from './listen'

/** Pictures, share links and schedules are left out, because they change no page. A file's name can. */
const PUBLISHED_CONTENT = `*[!(_id in path("drafts.**")) && !(_id in path("versions.**"))
  && !(_type in ["sanity.imageAsset", "sanity.previewUrlShareAccess"])
  && !(_type in ${JSON.stringify(workflowTypes)})]`

/** Each published document's revision, by its id. */
type Revisions = Map<string, string | undefined>

/**
 * A job that marks cached pages as stale when published content changes, also while the listener was
 * disconnected, and when an article's date arrives. While the store is down, cached pages stay valid.
 * Its first run ends once it is connected.
 */
export function watchContent(): Job {
  let connected: boolean | undefined
  let onReady = (): void => {}
  const ready = new Promise<void>((resolve) => (onReady = resolve))
  /** The revisions that the cached pages show. If they are unknown, the next connection drops the pages. */
  let shown: Revisions | undefined
  /** When the cached pages go out of date with no change in the store, once that is known. */
  let expiresAt: number | undefined
  let readsWhenLost = 0

  const raise = (changedId?: string): void => {
    raiseGeneration(changedId)
    expiresAt = undefined
  }

  const run = async (): Promise<number> => {
    await ready
    if (!connected) return Infinity
    if (expiresAt && Date.now() >= expiresAt) raise()
    if (expiresAt) return expiresAt
    const { number, startedAt } = currentGeneration()
    const now = new Date(startedAt)
    const due = await publishedContent.nextArticleTime(now.getTime())
    if (number !== currentGeneration().number) return 0
    // Pages also expire at New Year, because the footer shows the year.
    return (expiresAt = Math.min(due, Date.UTC(now.getUTCFullYear() + 1)))
  }

  const onMutation = ({ documentId, transition, resultRev }: MutationEvent): void => {
    if (transition === 'disappear') shown?.delete(documentId)
    else shown?.set(documentId, resultRev)
    raise(documentId)
  }

  const onConnected = async (): Promise<void> => {
    if (connected === false) log('content.connected')
    connected = true
    const { number } = currentGeneration()
    const stored = await fetchRevisions()
    const generation = currentGeneration()
    // The listener may have reported a change during the query, which is then newer than its
    // result.
    const current = generation.number === number ? stored : undefined
    const isUnchanged = current && isDeepStrictEqual(current, shown)
    // A page rendered while the listener was down may show a document that was created and deleted
    // in that time.
    const wasRead = generation.reads !== readsWhenLost
    if (!isUnchanged || wasRead || Date.now() >= (expiresAt ?? 0)) {
      shown = current
      raise()
    }
    onReady()
  }

  const onLost = (error: unknown, failures: number): void => {
    if (failures > 1) forgetHealth()
    if (connected === false) return
    log('content.disconnected', { reason: describeError(error) })
    connected = false
    readsWhenLost = currentGeneration().reads
  }

  const wakeUps = keepListening(contentClient(), PUBLISHED_CONTENT, {
    longestDelay: MINUTE,
    onLost,
  }).pipe(
    mergeMap(async (event) => (event.type === 'mutation' ? onMutation(event) : onConnected())),
  )
  return { run, wakeUps, longestRetryDelay: MINUTE }
}

function fetchRevisions(): Promise<Revisions | undefined> {
  return contentClient()
    .fetch<{ _id: string; _rev: string }[]>(
      `${PUBLISHED_CONTENT} { _id, _rev }`,
      {},
      { perspective: 'raw' },
    )
    .then((documents) => new Map(documents.map(({ _id, _rev }) => [_id, _rev])))
    .catch(() => undefined)
}
