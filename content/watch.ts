import { setTimeout as sleep } from 'node:timers/promises'
import { defer, repeat, retry, tap, timer as after } from 'rxjs'
import { describeError, log } from '@/config/log'
import { contentClient } from './client'
import { currentGeneration, raiseGeneration } from './generation'
import { nextArticleDateQuery } from './queries'

/** Uploads and the share-link setting are left out, because they change no page. */
const PUBLISHED_CONTENT = `*[!(_id in path("drafts.**")) && !(_id in path("versions.**"))
  && !(_type in ["sanity.imageAsset", "sanity.fileAsset", "sanity.previewUrlShareAccess"])]`
const RETRY_MILLISECONDS = 1000
const FIRST_CONNECTION_MILLISECONDS = 10_000
/** Long waits are split up, because timers overflow at 25 days and pause while a machine sleeps. */
const LONGEST_WAIT_MILLISECONDS = 60_000

/** The client itself retries a lost connection. This is for a refusal, as of a revoked token. */
function retryDelay(failures: number): number {
  return Math.min(RETRY_MILLISECONDS * 2 ** (failures - 1), LONGEST_WAIT_MILLISECONDS)
}

/**
 * Invalidates cached pages when published content may have changed: on a change, on connecting, and
 * when a scheduled article is due. While the store is down, cached pages stay valid. Resolves once
 * connected, with a function that stops watching.
 */
export async function watchContent(): Promise<() => void> {
  let connected: boolean | undefined
  let timer: NodeJS.Timeout | undefined
  let planning = false
  let onConnected = (): void => {}

  const raise = (): void => {
    raiseGeneration()
    void planNextRaise()
  }

  const waitUntil = (time: number): void => {
    const wait = Math.min(time - Date.now(), LONGEST_WAIT_MILLISECONDS)
    timer = setTimeout(() => (Date.now() < time ? waitUntil(time) : connected && raise()), wait)
  }

  // Sets a timer for the next scheduled article. Calls that overlap share one query.
  const planNextRaise = async (): Promise<void> => {
    clearTimeout(timer)
    if (planning) return
    planning = true
    while (connected) {
      const { number, startedAt: now } = currentGeneration()
      const date = await contentClient()
        .fetch(nextArticleDateQuery, { now })
        .catch(() => sleep(RETRY_MILLISECONDS, undefined))
      if (date === undefined || number !== currentGeneration().number) continue
      // Pages also expire at New Year, because the footer shows the year.
      const newYear = Date.UTC(new Date(now).getUTCFullYear() + 1)
      waitUntil(Math.min(Date.parse(date ?? '') || newYear, newYear))
      break
    }
    planning = false
  }

  const onLost = (error?: unknown): void => {
    if (connected !== false)
      log('content.disconnected', { reason: error ? describeError(error) : undefined })
    connected = false
  }

  const subscription = defer(() =>
    contentClient().listen(
      PUBLISHED_CONTENT,
      {},
      {
        events: ['welcome', 'mutation', 'reconnect'],
        includeResult: false,
        includeMutations: false,
        visibility: 'query',
      },
    ),
  )
    .pipe(
      tap({ error: onLost }),
      retry({ delay: (_, failures) => after(retryDelay(failures)), resetOnSuccess: true }),
      repeat({ delay: RETRY_MILLISECONDS }),
    )
    .subscribe(({ type }) => {
      if (type === 'reconnect') return onLost()
      if (connected === false) log('content.connected')
      connected = true
      onConnected()
      raise()
    })

  await Promise.race([
    new Promise<void>((resolve) => (onConnected = resolve)),
    sleep(FIRST_CONNECTION_MILLISECONDS, undefined, { ref: false }),
  ])
  return () => {
    connected = false
    subscription.unsubscribe()
    clearTimeout(timer)
  }
}
