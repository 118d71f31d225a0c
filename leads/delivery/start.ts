import type { Settings } from '@/config/settings'
import { leadsClient } from '../client'
import { Mailer } from './mailer'
import { Outbox } from './outbox'
import { newLeads } from './wake'
import { postToWebhook } from './webhook'

/** Starts delivering leads by mail and webhook. Returns a function that stops it. */
export function startDelivery({ mail, webhook, siteUrl }: Settings): () => Promise<void> {
  const mailer = mail && new Mailer(mail, siteUrl)
  const outbox = new Outbox(leadsClient(), {
    ownerMail: mailer?.tellOwner,
    prospectMail: mailer?.sendReport,
    webhook: webhook && ((lead) => postToWebhook(webhook, lead, siteUrl)),
  })
  newLeads.on('stored', outbox.wake)
  return async () => {
    await outbox.stop()
    mailer?.close()
  }
}
