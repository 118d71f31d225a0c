import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { MutationEvent } from '@sanity/client'
import { describeError } from '@/platform/errors'
import { log } from '@/config/log'
import { workflowTypes } from '@/model/publishing/workflow'
import { contentClient } from '../client'
import { publishedContent } from '../content'
import { currentGeneration, raiseGeneration } from './generation'
import { forgetHealth } from '../health'
import { keepListening, retryDelay } from './listen'

/** Pictures, share links and schedules are left out, because they change no page. A file's name can. */
const PUBLISHED_CONTENT = `*[!(_id in path("drafts.**")) && !(_id in path("versions.**"))
  && !(_type in ["sanity.imageAsset", "sanity.previewUrlShareAccess"])
  && !(_type in ${JSON.stringify(workflowTypes)})]`
const FIRST_CONNECTION_MILLISECONDS = 10_000
/** Long waits are split up, because timers overflow at 25 days and pause while a machine sleeps. */
const LONGEST_WAIT_MILLISECONDS = 60_000

/** Each published document's revision, by its id. */
type Revisions = Map<string, string | undefined>

/**
 * Invalidates cached pages when published content changes, also while the listener was away, and
 * when a scheduled article is due. While the store is down, cached pages stay valid. Resolves once
 * connected, with a function that stops watching.
 */
export async function watchContent(): Promise<() => void> {
  let connected: boolean | undefined
  let timer: NodeJS.Timeout | undefined
  let planning = false
  let onReady = (): void => {}
  /** What the cached pages show. Without it, the next connection drops them. */
  let shown: Revisions | undefined
  /** When the cached pages go out of date by themselves. It is 0 until that is known. */
  let expiresAt = 0
  let readsWhenLost = 0

  const raise = (changedId?: string): void => {
    raiseGeneration(changedId)
    void planNextRaise()
  }

  const waitUntil = (time: number): void => {
    const wait = Math.min(time - Date.now(), LONGEST_WAIT_MILLISECONDS)
    timer = setTimeout(() => (Date.now() < time ? waitUntil(time) : connected && raise()), wait)
  }

  // Sets a timer for the next scheduled article. Calls that overlap share one query.
  const planNextRaise = async (): Promise<void> => {
    clearTimeout(timer)
    expiresAt = 0
    if (planning) return
    planning = true
    let failures = 0
    const pause = (): Promise<undefined> =>
      sleep(retryDelay(++failures, LONGEST_WAIT_MILLISECONDS), undefined, { ref: false })
    while (connected) {
      const { number, startedAt } = currentGeneration()
      const now = new Date(startedAt)
      const due = await publishedContent.nextArticleTime(now.getTime()).catch(pause)
      if (due === undefined || number !== currentGeneration().number) continue
      // Pages also expire at New Year, because the footer shows the year.
      expiresAt = Math.min(due, Date.UTC(now.getUTCFullYear() + 1))
      waitUntil(expiresAt)
      break
    }
    planning = false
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
    // A change that was heard of meanwhile may be newer than the answer.
    const current = generation.number === number ? stored : undefined
    const isUnchanged = current && isDeepStrictEqual(current, shown)
    // A page rendered during the gap may show a document that has since gone without a trace.
    const wasRead = generation.reads !== readsWhenLost
    if (!isUnchanged || wasRead || Date.now() >= expiresAt) {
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

  const subscription = keepListening(contentClient(), PUBLISHED_CONTENT, {
    longestDelay: LONGEST_WAIT_MILLISECONDS,
    onLost,
  }).subscribe((event) => (event.type === 'mutation' ? onMutation(event) : void onConnected()))

  await Promise.race([
    new Promise<void>((resolve) => (onReady = resolve)),
    sleep(FIRST_CONNECTION_MILLISECONDS, undefined, { ref: false }),
  ])
  return () => {
    connected = false
    subscription.unsubscribe()
    clearTimeout(timer)
  }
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
