// One attempt to send one item of the outbox, and the rule for when to try again.
import { setTimeout as sleep } from 'node:timers/promises'
import type { SanityClient } from '@sanity/client'
import { log } from '@/config/log'
import { stackOf } from '@/config/stack-trace'
import type { Delivery } from '@/model/delivery'
import { codeOf, describeError } from '@/platform/errors'
import { MINUTE, retryDelay, SECOND } from '@/platform/job'

/** Resolves to `unconfirmed` if the receiver has only promised to deal with it later. */
export type Send<T> = (document: T) => Promise<'unconfirmed' | void>

export interface Queue<T> {
  /** A GROQ filter for the documents that can be in the queue. */
  filter: string
  /** Where a document keeps its `Delivery`, such as `deliveries.webhook`. */
  path: string
  send: Send<T>
}

/** A permanent failure, which is not retried. */
export class Undeliverable extends Error {}

/** Some recipients have the mail. They are recorded, so that a retry goes only to the others. */
export class PartlySent extends Error {
  constructor(
    reason: string,
    readonly mailedTo: string[],
  ) {
    super(reason)
  }
}

/** A server renews its claim while it sends, so the claim of one that has crashed expires soon. */
const CLAIM_LENGTH = 15 * SECOND
const RENEWAL_INTERVAL = 4 * SECOND
const LONGEST_DELAY = 30 * MINUTE
/** This many attempts take about three days. */
export const MAX_ATTEMPTS = 150
const REASON_LENGTH = 300
const CONFLICT = 409

const timeIn = (milliseconds: number): string => new Date(Date.now() + milliseconds).toISOString()

function isDue({ state, dueAt = '', failedAt }: Delivery, startedAt: string): boolean {
  return state === 'pending' && (dueAt <= timeIn(0) || (failedAt ?? startedAt) < startedAt)
}

export function afterFailure(attempts: number, error: unknown): Delivery {
  const reason = describeError(error).slice(0, REASON_LENGTH).toWellFormed()
  const failure = { attempts, failedAt: timeIn(0), reason }
  if (error instanceof Undeliverable || attempts >= MAX_ATTEMPTS) {
    return { state: 'failed', ...failure }
  }
  return { state: 'pending', ...failure, dueAt: timeIn(retryDelay(attempts + 1, LONGEST_DELAY)) }
}

/** Of several servers, only the first to claim a delivery sends it. */
export class Attempt<T> {
  constructor(
    private readonly client: SanityClient,
    private readonly id: string,
    private readonly queue: Queue<T>,
  ) {}

  /** Returns false if the delivery is no longer due, or another server has claimed it. */
  async make(startedAt: string): Promise<boolean> {
    const claimed = await this.update(
      (delivery) =>
        isDue(delivery, startedAt) && {
          ...delivery,
          dueAt: timeIn(CLAIM_LENGTH),
          failedAt: undefined,
        },
    )
    if (!claimed) return false
    const attempts = (Number(claimed.delivery.attempts) || 0) + 1
    const details = { id: this.id, channel: this.queue.path.split('.').at(-1) }
    let outcome: Delivery
    let mailedTo: string[] | undefined
    try {
      const receipt = await this.holdingClaim(() => this.queue.send(claimed.document))
      outcome = { state: 'sent', attempts, sentAt: timeIn(0) }
      if (receipt === 'unconfirmed') outcome.isUnconfirmed = true
      log('outbox.sent', details)
    } catch (error) {
      outcome = afterFailure(attempts, error)
      if (error instanceof PartlySent) mailedTo = error.mailedTo
      log('outbox.not-sent', { ...details, attempts, code: codeOf(error), stack: stackOf(error) })
    }
    await this.record(outcome, mailedTo)
    return true
  }

  private async holdingClaim<Result>(work: () => Promise<Result>): Promise<Result> {
    let renewal: Promise<unknown> | undefined
    const timer = setInterval(() => {
      renewal = this.update(
        (delivery) => Boolean(delivery.dueAt) && { ...delivery, dueAt: timeIn(CLAIM_LENGTH) },
      ).catch(() => {})
    }, RENEWAL_INTERVAL)
    try {
      return await work()
    } finally {
      clearInterval(timer)
      await renewal
    }
  }

  /** Retries, because a mail that is sent but not recorded would be sent again. */
  private async record(outcome: Delivery, mailedTo?: string[]): Promise<void> {
    const unlessChanged = ({ state, dueAt }: Delivery): Delivery | false => {
      // While this was being sent, staff may have queued a newer mail or marked the lead as spam.
      const isQueuedAgain = state === 'pending' && !dueAt
      const isCalledOff = state === 'held' && outcome.state === 'pending'
      return !isQueuedAgain && !isCalledOff && outcome
    }
    for (const deadline = Date.now() + LONGEST_DELAY; ; await sleep(SECOND)) {
      try {
        return void (await this.update(unlessChanged, mailedTo && { mailedTo }))
      } catch (error) {
        if (Date.now() > deadline) throw error
      }
    }
  }

  /** Stores what `change` makes of the delivery, unless that is false. Returns what it had read. */
  private async update(
    change: (delivery: Delivery) => Delivery | false,
    otherFields?: object,
  ): Promise<{ document: T; delivery: Delivery } | undefined> {
    const { client, id, queue } = this
    for (;;) {
      const document = await client.getDocument(id)
      const delivery = queue.path.split('.').reduce((at, key) => Object(at)[key], Object(document))
      const changed = delivery && change(delivery)
      if (!document || !changed) return undefined
      const set = { [queue.path]: changed, ...otherFields }
      try {
        await client
          .patch(id, { set, ifRevisionID: document._rev })
          .commit({ returnDocuments: false })
        return { document: document as T, delivery }
      } catch (error) {
        // Someone else wrote to the document first, so read it again.
        if (Object(error).statusCode !== CONFLICT) throw error
      }
    }
  }
}
