import type { SanityClient } from '@sanity/client'
import { describeError } from '@/platform/errors'
import { log } from '@/config/log'
import { stackOf } from '@/config/stack-trace'
import { codeOf } from '@/leads/client'
import type { Channel, Delivery, Lead } from '@/model/leads/lead'

/** Resolves to `unconfirmed` if the receiver has only promised to deal with the lead later. */
export type Send = (lead: Lead) => Promise<'unconfirmed' | void>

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

/** A worker renews its claim on a delivery while it sends, so a dead worker's claim expires soon. */
const CLAIM_MILLISECONDS = 15_000
const RENEWAL_MILLISECONDS = 4000
const FIRST_DELAY_MILLISECONDS = 2000
const LONGEST_DELAY_MILLISECONDS = 30 * 60_000
/** This many attempts take about three days. */
export const MAX_ATTEMPTS = 150
const REASON_LENGTH = 300
const CONFLICT = 409

const timeIn = (milliseconds: number): string => new Date(Date.now() + milliseconds).toISOString()

export function pendingFilter(channel: Channel): string {
  return `deliveries.${channel}.state == "pending"`
}

/** A delivery that failed before this worker started is due at once, as the settings may be fixed now. */
export function dueFilter(channel: Channel): string {
  const at = `deliveries.${channel}`
  return `${pendingFilter(channel)} && (coalesce(${at}.dueAt, "") <= $now || ${at}.failedAt < $startedAt)`
}

function isDue({ state, dueAt = '', failedAt }: Delivery, startedAt: string): boolean {
  return state === 'pending' && (dueAt <= timeIn(0) || (failedAt ?? startedAt) < startedAt)
}

export function afterFailure(attempts: number, error: unknown): Delivery {
  const reason = describeError(error).slice(0, REASON_LENGTH).toWellFormed()
  const failure = { attempts, failedAt: timeIn(0), reason }
  if (error instanceof Undeliverable || attempts >= MAX_ATTEMPTS) {
    return { state: 'failed', ...failure }
  }
  const delay = FIRST_DELAY_MILLISECONDS * 2 ** (attempts - 1)
  return {
    state: 'pending',
    ...failure,
    dueAt: timeIn(Math.min(delay, LONGEST_DELAY_MILLISECONDS)),
  }
}

/** One attempt to deliver a lead on one channel. Of several workers, only the first to claim it sends. */
export class Attempt {
  private readonly path: string

  constructor(
    private readonly client: SanityClient,
    private readonly id: string,
    private readonly channel: Channel,
  ) {
    this.path = `deliveries.${channel}`
  }

  /** Returns false if the delivery is no longer due, or another worker has claimed it. */
  async make(send: Send, startedAt: string): Promise<boolean> {
    const lead = await this.claim(startedAt)
    if (!lead) return false
    const { id, channel } = this
    const attempts = (lead.deliveries?.[channel]?.attempts ?? 0) + 1
    let outcome: Delivery
    let mailedTo: string[] | undefined
    try {
      const receipt = await this.holdingClaim(() => send(lead))
      outcome = { state: 'sent', attempts, sentAt: timeIn(0) }
      if (receipt === 'unconfirmed') outcome.isUnconfirmed = true
      log('lead.delivered', { id, channel })
    } catch (error) {
      outcome = afterFailure(attempts, error)
      if (error instanceof PartlySent) mailedTo = error.mailedTo
      log('lead.not-delivered', {
        id,
        channel,
        attempts,
        code: codeOf(error),
        stack: stackOf(error),
      })
    }
    await this.record(outcome, mailedTo)
    return true
  }

  private async claim(startedAt: string): Promise<Lead | undefined> {
    for (;;) {
      const lead = await this.client.getDocument<Lead>(this.id)
      const delivery = lead?.deliveries?.[this.channel]
      if (!lead || !delivery || !isDue(delivery, startedAt)) return undefined
      const claimed = { ...delivery, dueAt: timeIn(CLAIM_MILLISECONDS), failedAt: undefined }
      try {
        await this.write({ [this.path]: claimed }, lead._rev)
        return lead
      } catch (error) {
        // Another worker, another channel or the owner wrote first.
        if (Object(error).statusCode !== CONFLICT) throw error
      }
    }
  }

  private async holdingClaim<T>(work: () => Promise<T>): Promise<T> {
    let renewal: Promise<unknown> | undefined
    const timer = setInterval(() => {
      renewal = this.write({ [`${this.path}.dueAt`]: timeIn(CLAIM_MILLISECONDS) }).catch(() => {})
    }, RENEWAL_MILLISECONDS)
    try {
      return await work()
    } finally {
      clearInterval(timer)
      await renewal
    }
  }

  /** Retries, because a mail that is sent but not recorded would be sent again. */
  private async record(outcome: Delivery, mailedTo?: string[]): Promise<void> {
    for (const deadline = Date.now() + LONGEST_DELAY_MILLISECONDS; ;) {
      try {
        const lead = await this.client.getDocument<Lead>(this.id)
        if (!lead) return
        // The owner may have marked it as spam meanwhile.
        const isHeld = lead.deliveries?.[this.channel]?.state === 'held'
        if (isHeld && outcome.state === 'pending') return
        return await this.write({ [this.path]: outcome, ...(mailedTo && { mailedTo }) })
      } catch (error) {
        if (Date.now() > deadline) throw error
        await new Promise((resolve) => setTimeout(resolve, 1000))
      }
    }
  }

  private async write(set: Record<string, unknown>, ifRevisionID?: string): Promise<void> {
    await this.client.patch(this.id, { set, ifRevisionID }).commit({ returnDocuments: false })
  }
}
