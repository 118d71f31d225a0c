// The ways in which a lead is delivered: mail to the owner and to the prospect, webhook and chat.
import { fromEvent } from 'rxjs'
import type { Settings } from '@/config/settings'
import { readFirm } from '@/content/firm'
import { isSameAddress } from '@/mail/addresses'
import { PartlySent, type Send } from '@/mail/attempt'
import { noting } from '@/mail/last-failures'
import { outbox } from '@/mail/outbox'
import type { Mailer } from '@/mail/send'
import { nameRejected } from '@/mail/smtp-reply'
import type { Channel, Lead } from '@/model/leads/lead'
import type { Job } from '@/platform/job'
import { leadsClient } from '../client'
import { postToChat } from './chat'
import { ownerMail } from './owner-mail'
import { prospectMail } from './prospect-mail'
import { newLeads } from './wake'
import { postToWebhook } from './webhook'
import { deliveryId } from './links'
import { invitationMail } from '../questionnaires/invitation-mail'
import { randomId } from '@/platform/random'

/** One job for each channel that is set up, so that a slow channel holds up no other. */
export function leadDeliveries(
  { webhook, chat, siteUrl }: Settings,
  mailer?: Mailer,
): Record<string, Job | undefined> {
  const senders: Record<Channel, Send<Lead> | undefined> = {
    ownerMail: mailer && ((lead) => mailOwner(mailer, lead, siteUrl)),
    prospectMail: mailer && ((lead) => mailProspect(mailer, lead, siteUrl)),
    invitation: mailer && ((lead) => mailInvitation(mailer, lead, siteUrl)),
    webhook: webhook && ((lead) => noting('webhook', postToWebhook(webhook, lead, siteUrl))),
    chat: chat && ((lead) => noting('chat', postToChat(chat, lead, siteUrl))),
  }
  const stored = fromEvent(newLeads, 'stored')
  const jobs = Object.entries(senders).map(([channel, send]) => [
    `deliver-${channel}`,
    send &&
      outbox(
        leadsClient(),
        { filter: '_type == "lead"', path: `deliveries.${channel}`, send },
        stored,
      ),
  ])
  return Object.fromEntries(jobs)
}

async function mailOwner(mailer: Mailer, lead: Lead, siteUrl: string): Promise<void> {
  const { owners } = mailer.addresses
  if (owners.length === 0) throw new Error('Nobody to mail: the setting MAIL_TO is missing')
  const { mailedTo = [] } = lead
  const to = owners.filter(({ address }) => !mailedTo.some((had) => isSameAddress(had, address)))
  if (to.length === 0) return
  const { accepted = [], rejectedErrors = [] } = await mailer.send(
    `${deliveryId(lead)}.ownerMail`,
    {
      to,
      replyTo: { name: lead.name, address: lead.email },
      ...ownerMail(lead, await readFirm(), siteUrl),
    },
  )
  if (rejectedErrors.length === 0) return
  const error = new PartlySent(nameRejected(rejectedErrors), [...mailedTo, ...accepted])
  throw Object.assign(error, { code: rejectedErrors[0]?.responseCode })
}

async function mailProspect(mailer: Mailer, lead: Lead, siteUrl: string): Promise<void> {
  const firm = await readFirm()
  const mail = {
    to: { name: '', address: lead.email },
    replyTo: firm.email && { name: firm.name, address: firm.email },
    ...(await prospectMail(lead, firm, siteUrl)),
  }
  await mailer.send(`${lead._id}.prospectMail`, mail, { isToVisitor: true })
}

async function mailInvitation(mailer: Mailer, lead: Lead, siteUrl: string): Promise<void> {
  const firm = await readFirm()
  const mail = {
    to: { name: lead.name, address: lead.email },
    replyTo: firm.email && { name: firm.name, address: firm.email },
    ...(await invitationMail(lead, firm, siteUrl)),
  }
  // Each attempt has a link of its own, so it is a mail of its own.
  await mailer.send(randomId(), mail, { isToVisitor: true })
}
