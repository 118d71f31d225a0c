import { asSentence, type Finding } from '@/model/status'
import type { StateFile } from '@/platform/files/state-file'

export interface Alert {
  /** Identifies the problem for as long as it lasts, even if its wording changes. */
  name: string
  subject: string
  trouble?: Finding
}

/** Mails each problem once, also across restarts, and again only if it ends and comes back. */
export class Alerts {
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
    for (const { name, trouble } of alerts) {
      if (!trouble && this.wasMailed(name)) this.mailed.update({ [name]: false })
    }
    for (const { name, subject, trouble } of alerts) {
      if (!trouble || this.wasMailed(name)) continue
      await this.send(subject, `${asSentence(trouble.problem)}\n\n${trouble.advice}`)
      this.mailed.update({ [name]: true })
    }
  }
}
