import type { SanityClient } from '@sanity/client'
import pLimit from 'p-limit'
import type { Subscription } from 'rxjs'
import { log } from '@/config/log'
import { stackOf } from '@/config/stack-trace'
import { keepListening } from '@/content/cache/listen'
import { codeOf } from '@/leads/client'
import { channels, type Channel } from '@/model/leads/lead'
import { Attempt, dueFilter, pendingFilter, type Send } from './attempt'

export type Senders = Partial<Record<Channel, Send>>

/** A channel's leads that are due, and when its next one will be. */
interface Queue {
  due: string[]
  next: string | null
}

const BATCH = 100
const SENDS_AT_ONCE = 4
/** In milliseconds. The longest sleep matters only if the listener has missed a change. */
const SHORTEST_SLEEP = 1000
const LONGEST_SLEEP = 60 * 60_000
const LONGEST_BACKOFF = 5 * 60_000

/**
 * Makes the deliveries that are due. The leads themselves are the queue, so a restart loses nothing
 * and any number of instances can share it. A slow channel holds up no other. It sleeps until
 * something is due, because hosted Sanity counts every request against a quota.
 */
export class Outbox {
  private readonly startedAt = new Date().toISOString()
  private readonly batches = new Map<Channel, Promise<void>>()
  private readonly channels: Channel[]
  private readonly listener?: Subscription
  private alarm?: { time: number; timer: NodeJS.Timeout }
  private isPolling = false
  private wasWoken = false
  private isStopped = false
  private failingSince?: number

  constructor(
    private readonly client: SanityClient,
    private readonly senders: Senders,
  ) {
    this.channels = channels.filter((channel) => senders[channel])
    if (this.channels.length === 0) return
    this.listener = this.listen()
    this.wake()
  }

  readonly wake = (): void => {
    this.wasWoken = true
    if (!this.isPolling) void this.pollWhileWoken()
  }

  /** Waits for the sends in progress. */
  async stop(): Promise<void> {
    this.isStopped = true
    this.listener?.unsubscribe()
    clearTimeout(this.alarm?.timer)
    await Promise.all(this.batches.values())
  }

  /** Hears of deliveries that the inbox or another instance queues. A new connection may have missed some. */
  private listen(): Subscription {
    const query = `*[${this.channels.map(pendingFilter).join(' || ')}]`
    return keepListening(this.client, query, {
      longestDelay: LONGEST_BACKOFF,
      // While the listener cannot connect, each attempt polls in its place.
      onLost: (_, failures) => failures > 1 && this.wakeIn(0),
    }).subscribe(() => this.wakeIn(0))
  }

  /** Sets the alarm, unless it is already set for an earlier time. */
  private wakeIn(milliseconds: number): void {
    const sleep = Math.min(Math.max(milliseconds, SHORTEST_SLEEP), LONGEST_SLEEP)
    const time = performance.now() + sleep
    if (this.isStopped || (this.alarm && this.alarm.time <= time)) return
    clearTimeout(this.alarm?.timer)
    const ring = (): void => {
      this.alarm = undefined
      this.wake()
    }
    this.alarm = { time, timer: setTimeout(ring, sleep) }
  }

  private async pollWhileWoken(): Promise<void> {
    this.isPolling = true
    while (this.wasWoken && !this.isStopped) {
      this.wasWoken = false
      await this.poll().catch((error) => this.backOff(error))
    }
    this.isPolling = false
  }

  private async poll(): Promise<void> {
    const idle = this.channels.filter((channel) => !this.batches.has(channel))
    if (idle.length === 0) return
    const parts = idle.map(
      (channel) => `"${channel}": {
        "due": *[${dueFilter(channel)}] | order(_updatedAt) [0...${BATCH}]._id,
        "next": *[${pendingFilter(channel)}] | order(deliveries.${channel}.dueAt) [0].deliveries.${channel}.dueAt}`,
    )
    const queues = await this.client.fetch<Record<Channel, Queue>>(`{${parts.join()}}`, {
      now: new Date().toISOString(),
      startedAt: this.startedAt,
    })
    for (const channel of idle) {
      const { due, next } = queues[channel]
      if (due.length > 0) this.batches.set(channel, this.deliver(channel, due))
      else this.wakeIn((Date.parse(next ?? '') || Infinity) - Date.now())
    }
    if (this.batches.size === 0) this.failingSince = undefined
  }

  private async deliver(channel: Channel, ids: string[]): Promise<void> {
    const inTurn = pLimit(SENDS_AT_ONCE)
    const attempt = async (id: string): Promise<boolean | void> =>
      !this.isStopped &&
      new Attempt(this.client, id, channel)
        .make(this.senders[channel]!, this.startedAt)
        .catch((error) => this.backOff(error))
    const made = await Promise.all(ids.map((id) => inTurn(attempt, id)))
    this.batches.delete(channel)
    if (made.some(Boolean)) {
      this.failingSince = undefined
      this.wake()
    } else if (made.includes(false)) {
      // Another instance has claimed a delivery, and the next poll learns when that claim expires.
      this.wakeIn(0)
    }
  }

  /** Sleeps for as long as the store has been failing. Only an outage's first error is logged. */
  private backOff(error: unknown): void {
    if (this.failingSince === undefined && !this.isStopped)
      log('outbox.stalled', { code: codeOf(error), stack: stackOf(error) })
    this.failingSince ??= performance.now()
    this.wakeIn(Math.min(performance.now() - this.failingSince, LONGEST_BACKOFF))
  }
}
