import type { ServerResponse } from 'node:http'
import { performance } from 'node:perf_hooks'
import { setImmediate as nextRound, setTimeout as sleep } from 'node:timers/promises'
import { limits } from './anonymous-limits'

/** The share of its time that a busy event loop works. */
const BUSY = 0.5

/**
 * Lets each client have one page rendered at a time. Different clients' pages run side by side,
 * unlike the jobs of a `FairQueue`, because a page may spend most of its time waiting for the store.
 */
export class Turns {
  /** The waiting requests of each client whose turn it is. */
  private readonly lines = new Map<string, Set<() => void>>()

  /** A request whose client hangs up before its turn is dropped. */
  run(client: string, response: ServerResponse, answer: () => Promise<void>): Promise<void> {
    return new Promise((resolve) => {
      const waiting = this.lines.get(client)
      const line = waiting ?? new Set()
      const start = (): void => resolve(this.takeTurn(client, line, response, answer))
      this.lines.set(client, line)
      if (!waiting) return start()
      line.add(start)
      response.once('close', () => line.delete(start) && resolve())
    })
  }

  private takeTurn(
    client: string,
    line: Set<() => void>,
    response: ServerResponse,
    answer: () => Promise<void>,
  ): Promise<void> {
    const before = performance.eventLoopUtilization()
    const answering = answer()
    void endOfTurn(answering, response).then(async () => {
      // While others are being served, a client with more requests waits as long as its last one
      // took.
      const { active } = performance.eventLoopUtilization(before)
      await (line.size > 0 && this.lines.size > 1 ? sleep(active) : nextRound())
      const [next] = line
      if (!next) return void this.lines.delete(client)
      line.delete(next)
      next()
    })
    return answering
  }
}

/** A slow request on an idle server is waiting for something else, such as its PDF. */
function endOfTurn(answering: Promise<void>, response: ServerResponse): Promise<void> {
  const before = performance.eventLoopUtilization()
  let extensions = 0
  return new Promise((resolve) => {
    const expire = (): void => {
      const isBusy = performance.eventLoopUtilization(before).utilization > BUSY
      if (!isBusy || extensions++ >= limits.turnExtensions) return resolve()
      timer = setTimeout(expire, limits.turnMilliseconds)
    }
    let timer = setTimeout(expire, limits.turnMilliseconds)
    const end = (): void => {
      // Next goes on rendering for a client who has hung up, so that takes the whole turn.
      if (!response.writableEnded) return
      clearTimeout(timer)
      resolve()
    }
    answering.then(end, end)
  })
}
