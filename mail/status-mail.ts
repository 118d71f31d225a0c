import { randomId } from '@/platform/random'
import { mailAddresses, type MailSettings } from './addresses'
import { Mailer } from './send'
import { STUDIO_PATH } from '@/model/sanity'
import { STATUS_TOOL, type Status } from '@/model/status'

/** Mail about the site itself. It goes to those who get the leads, and to the administrators. */
export class StatusMail {
  constructor(
    private readonly store: {
      users: { list: () => { role: string; email: string; passwordHash: string | null }[] }
    },
    private readonly settings: MailSettings,
    private readonly siteUrl: string,
  ) {}

  describe(): NonNullable<Status['mail']> {
    const { from, owners } = mailAddresses(this.settings, this.siteUrl)
    const administrators = this.store.users
      .list()
      .filter(({ role, passwordHash }) => role === 'administrator' && passwordHash)
    const to = [
      ...owners.map(({ address }) => address),
      ...administrators.map(({ email }) => email),
    ]
    return {
      host: new URL(this.settings.smtpUrl).hostname,
      from: from.address,
      to: [...new Set(to.map((address) => address.toLowerCase()))],
    }
  }

  warn(subject: string, text: string): Promise<unknown> {
    return this.send(subject, `${text}\n\nThis is the only mail about it. See how things stand:`)
  }

  /** If the mail server refused some of the recipients, it returns who and why. */
  sendTest(): Promise<string | undefined> {
    return this.send(
      'Test mail',
      'The site can send mail. An administrator asked for this test at:',
    )
  }

  private async send(subject: string, text: string): Promise<string | undefined> {
    const { to } = this.describe()
    if (to.length === 0) throw new Error('Nobody to mail: the setting MAIL_TO is missing')
    // A new one, because an access token that is kept would hide a client secret that has expired.
    return new Mailer(this.settings, this.siteUrl).tellStaff(randomId(), {
      to,
      subject: `${new URL(this.siteUrl).hostname}: ${subject}`,
      text: `${text}\n${this.siteUrl}${STUDIO_PATH}/${STATUS_TOOL}\n`,
    })
  }
}
