// What the store mails to people about their own accounts.
import { LINK_DAYS, MAILED_LINK_MINUTES } from './password-links'
import type { User } from './users'
import type { Lake } from '../lake'
import type { AccountMail, ApiOptions } from '../http/context'

export class AccountMailer {
  private readonly host: string

  constructor(
    private readonly lake: Lake,
    private readonly options: ApiOptions,
  ) {
    this.host = new URL(lake.options.url).host
  }

  get isSetUp(): boolean {
    return Boolean(this.options.sendMail)
  }

  /** Tells someone of a change. A mail that fails is logged, and does not undo or delay it. */
  notify(user: User, what: string, address: string): void {
    const when = `${new Date().toISOString().slice(0, 16).replace('T', ' ')} UTC`
    this.send(user, `Your account at ${this.host}: ${what}`, [
      `${what}.`,
      `When: ${when}\nFrom the IP address: ${address}`,
      `If you expected this, there is nothing to do. If not, tell your administrator at once, change your password and check your account:\n${this.lake.options.url}/auth/account`,
    ]).catch(this.options.onError)
  }

  sendForgottenLink(user: User, link: string): Promise<void> {
    return this.send(user, `Choose a new password for ${this.host}`, [
      `Someone asked to reset your password. This link lets you choose a new one. It works once, for ${MAILED_LINK_MINUTES} minutes.`,
      link,
      'If you did not ask, ignore this mail. Your password stays as it is.',
    ])
  }

  sendInvitation(user: User, link: string, sender: string): Promise<void> {
    return this.send(user, `Choose your password for ${this.host}`, [
      `${sender} has sent you a link to the Studio of ${this.host}, where the site is edited. It lets you choose your password, and works once, for ${LINK_DAYS} days.`,
      link,
    ])
  }

  private async send(user: User, subject: string, paragraphs: string[]): Promise<void> {
    const to: AccountMail['to'] = { name: user.name, address: user.email }
    const text = `${[`Hello ${user.name},`, ...paragraphs].join('\n\n')}\n`
    await this.options.sendMail?.({ to, subject, text })
  }
}
