import type { SendMailOptions } from 'nodemailer'
import { readFirm, type Firm } from '@/content/firm'
import type { Channel } from '@/model/leads/lead'
import { isSameAddress, mailAddresses, type MailSettings } from './addresses'
import { PartlySent, Undeliverable, type Send } from './attempt'
import { noteFailure, noteSuccess } from './last-failures'
import { ownerMail } from '@/leads/delivery/owner-mail'
import { prospectMail } from '@/leads/delivery/prospect-mail'
import { describeFailure, nameRejected, refusesRecipient, refusesSender } from './smtp-reply'
import { MailTransport, type Sent } from './transport'

/** Sends mail over SMTP, always from our own address. */
export class Mailer {
  private readonly transport
  private readonly addresses

  constructor(
    mail: MailSettings,
    private readonly siteUrl: string,
  ) {
    this.addresses = mailAddresses(mail, siteUrl)
    this.transport = new MailTransport(mail, siteUrl)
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

  /** Resolves if the server takes the mail for any recipient. */
  private async send(
    id: string,
    channel: Channel | 'staffMail',
    firm: Firm,
    mail: SendMailOptions,
  ): Promise<Sent> {
    const { name, address } = this.addresses.from
    try {
      const sent = await this.transport.send({
        ...mail,
        from: { name: name || firm.name, address },
        // The same on every attempt, so that a mailbox can drop a second copy.
        messageId: `<${id}.${channel}@${address.split('@').at(-1)}>`,
        headers: { 'Auto-Submitted': 'auto-generated' },
      })
      noteSuccess('mail')
      return sent
    } catch (error) {
      const { code, command, response = '', responseCode } = Object(error)
      const reason = describeFailure(error, address)
      const isProspectRefused =
        channel === 'prospectMail' && command === 'RCPT TO' && !refusesSender(error)
      // Such a reason names the prospect, and belongs on the lead alone.
      if (!isProspectRefused) noteFailure('mail', reason)
      // Only a prospect's rejected address is permanent. The owner may fix any other failure.
      const isFinal = isProspectRefused && refusesRecipient(response)
      throw Object.assign(isFinal ? new Undeliverable(reason) : new Error(reason), {
        code: responseCode ?? code,
        cause: error,
      })
    }
  }
}
