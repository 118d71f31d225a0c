import type { SendMailOptions } from 'nodemailer'
import { describeError } from '@/config/log'
import { readFirm, type Firm } from '../firm'
import type { Channel } from '@/model/lead'
import { isSameAddress, mailAddresses, type MailSettings } from './addresses'
import { PartlySent, Undeliverable, type Send } from './attempt'
import { SENDS_AT_ONCE } from './outbox'
import { ownerMail } from './owner-mail'
import { prospectMail } from './prospect-mail'
import { refusesRecipient } from './smtp-reply'
import { createMailTransport } from './transport'

interface Rejection {
  recipient?: string
  response?: string
  responseCode?: number
}

interface Sent {
  accepted?: string[]
  rejectedErrors?: Rejection[]
}

/** Sends mail over SMTP, always from our own address. */
export class Mailer {
  private readonly transport
  private readonly addresses

  constructor(
    mail: MailSettings,
    private readonly siteUrl: string,
  ) {
    this.addresses = mailAddresses(mail, siteUrl)
    this.transport = createMailTransport(mail, siteUrl, { maxConnections: SENDS_AT_ONCE })
  }

  readonly tellOwner: Send = async (lead) => {
    const { owners } = this.addresses
    if (owners.length === 0) throw new Error('Nobody to mail: the setting MAIL_TO is missing')
    const { mailedTo = [] } = lead
    const to = owners.filter(({ address }) => !mailedTo.some((had) => isSameAddress(had, address)))
    if (to.length === 0) return
    const firm = await readFirm()
    const { accepted = [], rejectedErrors = [] } = await this.send(lead._id, 'ownerMail', firm, {
      to,
      replyTo: { name: lead.name, address: lead.email },
      ...ownerMail(lead, firm, this.siteUrl),
    })
    if (rejectedErrors.length === 0) return
    const error = new PartlySent(nameRejected(rejectedErrors), [...mailedTo, ...accepted])
    throw Object.assign(error, { code: rejectedErrors[0]?.responseCode })
  }

  readonly sendReport: Send = async (lead) => {
    const firm = await readFirm()
    await this.send(lead._id, 'prospectMail', firm, {
      to: { name: '', address: lead.email },
      replyTo: firm.email && { name: firm.name, address: firm.email },
      ...(await prospectMail(lead, firm, this.siteUrl)),
    })
  }

  /** Resolves if any recipient is accepted. If others were refused, it returns who and why. */
  async tellStaff(id: string, mail: SendMailOptions): Promise<string | undefined> {
    const { rejectedErrors } = await this.send(id, 'staffMail', await readFirm(), mail)
    return rejectedErrors?.length ? nameRejected(rejectedErrors) : undefined
  }

  close(): void {
    this.transport.close()
  }

  /** Resolves if the server takes the mail for any recipient. */
  private async send(
    id: string,
    channel: Channel | 'staffMail',
    firm: Firm,
    mail: SendMailOptions,
  ): Promise<Sent> {
    const { name, address } = this.addresses.from
    try {
      return await this.transport.sendMail({
        ...mail,
        from: { name: name || firm.name, address },
        // The same on every attempt, so that a mailbox can drop a second copy.
        messageId: `<${id}.${channel}@${address.split('@').at(-1)}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
      })
    } catch (error) {
      const { code, command, response = '', responseCode, rejectedErrors } = Object(error)
      // Only a prospect's rejected address is permanent. The owner may fix any other failure.
      const isFinal =
        channel === 'prospectMail' && command === 'RCPT TO' && refusesRecipient(response)
      const unanswered =
        code === 'EAUTH'
          ? 'Signing in to the mail server failed'
          : 'The mail server could not be reached'
      const reason = rejectedErrors?.length
        ? nameRejected(rejectedErrors)
        : `${responseCode ? 'The mail server refused' : unanswered}: ${describeError(error)}`
      throw Object.assign(isFinal ? new Undeliverable(reason) : new Error(reason), {
        code: responseCode ?? code,
        cause: error,
      })
    }
  }
}

/** The addresses come first, because a long reason is cut short. */
function nameRejected(rejections: Rejection[]): string {
  const replies = new Set(rejections.map(({ response }) => response))
  const addresses = rejections.map(({ recipient }) => recipient)
  return `The mail server refused ${addresses.join(', ')}: ${[...replies].join('; ')}`
}
