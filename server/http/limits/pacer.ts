import type { ServerResponse } from 'node:http'
import { limits } from './anonymous-limits'

/**
 * Starts only a few of a client's requests in each round of the event loop. A page needs many
 * rounds, so it would be slow if each round first served hundreds of someone else's requests.
 */
export class Pacer {
  private readonly started = new Map<string, number>()
  private readonly waiting: Parameters<Pacer['run']>[] = []

  run(client: string, response: ServerResponse, start: () => void): void {
    if (response.destroyed) return
    if (this.started.size === 0) setImmediate(this.nextRound)
    const count = this.started.get(client) ?? 0
    if (count >= limits.startsPerClient) return void this.waiting.push([client, response, start])
    this.started.set(client, count + 1)
    start()
  }

  private readonly nextRound = (): void => {
    this.started.clear()
    for (const request of this.waiting.splice(0)) this.run(...request)
  }
}
