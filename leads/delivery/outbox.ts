import type { SanityClient } from '@sanity/client'
import pLimit from 'p-limit'
import { log } from '@/config/log'
import { stackOf } from '@/config/stack-trace'
import { codeOf } from '../client'
import { channels, type Channel } from '@/model/lead'
import { Attempt, dueFilter, type Send } from './attempt'

export type Senders = Partial<Record<Channel, Send>>

const BATCH = 100
export const SENDS_AT_ONCE = 4

/**
 * Makes the deliveries that are due. The leads themselves are the queue, so a restart loses nothing
 * and any number of instances can share it. A slow channel holds up no other.
 */
export class Outbox {
  private readonly startedAt = new Date().toISOString()
  private readonly batches = new Map<Channel, Promise<void>>()
  private readonly timer: NodeJS.Timeout
  private isPolling = false
  private wasWoken = false
  private isStopped = false
  private isFailing = false

  constructor(
    private readonly client: SanityClient,
    private readonly senders: Senders,
    pollMilliseconds: number,
  ) {
    this.timer = setInterval(this.wake, pollMilliseconds)
    this.wake()
  }

  readonly wake = (): void => {
    this.wasWoken = true
    if (!this.isPolling) void this.pollWhileWoken()
  }

  /** Waits for the sends in progress. */
  async stop(): Promise<void> {
    this.isStopped = true
    clearInterval(this.timer)
    await Promise.all(this.batches.values())
  }

  private async pollWhileWoken(): Promise<void> {
    this.isPolling = true
    while (this.wasWoken && !this.isStopped) {
      this.wasWoken = false
      await this.poll().catch((error) => this.report(error))
    }
    this.isPolling = false
  }

  private async poll(): Promise<void> {
    const idle = channels.filter((channel) => this.senders[channel] && !this.batches.has(channel))
    if (idle.length === 0) return
    const lists = idle.map(
      (channel) => `"${channel}": *[${dueFilter(channel)}] | order(_updatedAt) [0...${BATCH}]._id`,
    )
    const due = await this.client.fetch<Record<Channel, string[]>>(`{${lists.join()}}`, {
      now: new Date().toISOString(),
      startedAt: this.startedAt,
    })
    this.isFailing = false
    for (const channel of idle) {
      const send = this.senders[channel]
      if (send && due[channel].length > 0) {
        this.batches.set(channel, this.deliver(channel, send, due[channel]))
      }
    }
  }

  private async deliver(channel: Channel, send: Send, ids: string[]): Promise<void> {
    const inTurn = pLimit(SENDS_AT_ONCE)
    const attempt = async (id: string): Promise<boolean | void> =>
      !this.isStopped &&
      new Attempt(this.client, id, channel)
        .make(send, this.startedAt)
        .catch((error) => this.report(error))
    const made = await Promise.all(ids.map((id) => inTurn(attempt, id)))
    this.batches.delete(channel)
    // After a batch with no progress, wait for the timer, so as not to flood a store that cannot write.
    if (made.some(Boolean)) this.wake()
  }

  /** Logs only the first error of an outage. */
  private report(error: unknown): void {
    if (!this.isFailing && !this.isStopped)
      log('outbox.stalled', { code: codeOf(error), stack: stackOf(error) })
    this.isFailing = true
  }
}
