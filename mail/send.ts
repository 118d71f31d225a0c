import type { SendMailOptions } from 'nodemailer'
import { readFirm } from '@/content/firm'
import { mailAddresses, type MailSettings } from './addresses'
import { Undeliverable } from './attempt'
import { noteFailure, noteSuccess } from './last-failures'
import { describeFailure, nameRejected, refusesRecipient, refusesSender } from './smtp-reply'
import { MailTransport, type Sent } from './transport'

/**
 * Sends mail over SMTP, always from the site's own email address. Each mail has an `id`, which should
 * be the same on every attempt so that a mailbox can drop a second copy.
 */
export class Mailer {
  readonly addresses
  private readonly transport

  constructor(mail: MailSettings, siteUrl: string) {
    this.addresses = mailAddresses(mail, siteUrl)
    this.transport = new MailTransport(mail, siteUrl)
  }

  /** Resolves if any recipient is accepted. If others were refused, it returns who and why. */
  async tellStaff(id: string, mail: SendMailOptions): Promise<string | undefined> {
    const { rejectedErrors } = await this.send(id, mail)
    return rejectedErrors?.length ? nameRejected(rejectedErrors) : undefined
  }

  /** Resolves if the mail server accepts the mail for any recipient. */
  async send(id: string, mail: SendMailOptions, { isToVisitor = false } = {}): Promise<Sent> {
    const { name, address } = this.addresses.from
    const from = { name: name || (await readFirm()).name, address }
    try {
      const sent = await this.transport.send({
        ...mail,
        from,
        messageId: `<${id}@${address.split('@').at(-1)}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
      })
      noteSuccess('mail')
      return sent
    } catch (error) {
      const { code, command, response = '', responseCode } = Object(error)
      const reason = describeFailure(error, address)
      const isVisitorRefused = isToVisitor && command === 'RCPT TO' && !refusesSender(error)
      // That reason names the visitor, so it is stored on their lead and not shown in Status.
      if (!isVisitorRefused) noteFailure('mail', reason)
      // Only a visitor's rejected email address is permanent. The owner can fix any other failure.
      const isFinal = isVisitorRefused && refusesRecipient(response)
      const failure = new (isFinal ? Undeliverable : Error)(reason, { cause: error })
      throw Object.assign(failure, { code: responseCode ?? code })
    }
  }
}
