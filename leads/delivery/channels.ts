import type { Settings } from '@/config/settings'
import { leadsClient } from '../client'
import { postToChat } from './chat'
import { Mailer } from '@/mail/send'
import { Outbox } from '@/mail/outbox'
import { noting } from '@/mail/last-failures'
import { newLeads } from './wake'
import { postToWebhook } from './webhook'

/** Starts delivering leads by mail, webhook and chat. Returns a function that stops it. */
export function startDelivery({ mail, webhook, chat, siteUrl }: Settings): () => Promise<void> {
  const mailer = mail && new Mailer(mail, siteUrl)
  const outbox = new Outbox(leadsClient(), {
    ownerMail: mailer?.tellOwner,
    prospectMail: mailer?.sendReport,
    webhook: webhook && ((lead) => noting('webhook', postToWebhook(webhook, lead, siteUrl))),
    chat: chat && ((lead) => noting('chat', postToChat(chat, lead, siteUrl))),
  })
  newLeads.on('stored', outbox.wake)
  return () => outbox.stop()
}
