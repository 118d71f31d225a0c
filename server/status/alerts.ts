import { describeError } from '@/platform/errors'
import { log } from '@/config/log'
import { asSentence, type Finding } from '@/model/status'
import type { StateFile } from '@/platform/files/state-file'

const RETRY_MILLISECONDS = 15 * 60_000

export interface Alert {
  /** Stays the same while the trouble lasts, even if its wording changes. */
  name: string
  subject: string
  trouble?: Finding
}

/** Mails each trouble once, also across restarts, and again only if it ends and comes back. */
export class Alerts {
  private retryAt = 0
  private isSending = false

  constructor(
    private readonly mailed: StateFile<Record<string, boolean>>,
    private readonly send: (subject: string, text: string) => Promise<unknown>,
  ) {
    // The file must exist before the disk is full.
    mailed.update({})
  }

  wasMailed(name: string): boolean {
    return this.mailed.read()[name] ?? false
  }

  async update(alerts: Alert[]): Promise<void> {
    if (this.isSending) return
    this.isSending = true
    try {
      for (const { name, subject, trouble } of alerts) {
        if (this.wasMailed(name) === Boolean(trouble)) continue
        if (trouble && Date.now() < this.retryAt) continue
        if (trouble) await this.send(subject, `${asSentence(trouble.problem)}\n\n${trouble.advice}`)
        this.mailed.update({ [name]: Boolean(trouble) })
      }
    } catch (error) {
      log('alert.not-mailed', { reason: describeError(error) })
      this.retryAt = Date.now() + RETRY_MILLISECONDS
    } finally {
      this.isSending = false
    }
  }
}
