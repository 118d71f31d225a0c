import type { Server } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { log } from '@/config/log'

type Stop = (() => unknown) | undefined

const GRACE_MILLISECONDS = 5000

/** Runs `first`, lets the requests in progress finish, runs `last`, and exits. */
export function stopOnSignal(
  server: Server,
  { first, last }: Record<'first' | 'last', Stop[]>,
): void {
  let stopping = false
  let inProgress = 0
  server.on('request', (_, response) => {
    inProgress++
    response.on('close', () => inProgress--)
  })

  const stop = async (signal: string): Promise<void> => {
    // npm passes on a Ctrl-C that the terminal has already sent.
    if (stopping) return
    stopping = true
    log('server.stopping', { signal })
    const deadline = Date.now() + GRACE_MILLISECONDS
    await Promise.race([Promise.allSettled(first.map((end) => end?.())), sleep(GRACE_MILLISECONDS)])
    // The port stays open meanwhile: those requests read the embedded store through it.
    while (inProgress > 0 && Date.now() < deadline) await sleep(10)
    server.close()
    server.closeAllConnections()
    for (const end of last) await end?.()
    process.exit(0)
  }
  process.on('SIGTERM', stop).on('SIGINT', stop)
}
