import { STUDIO_PATH } from '@/model/sanity'
import type { Settings } from '@/config/settings'
import { mailAddresses } from '@/mail/addresses'

/** The message printed once the site is running. */
export function greeting(settings: Settings, setupLink: string | undefined): string {
  const { siteUrl } = settings
  return [
    `Site:    ${siteUrl}\nStudio:  ${siteUrl}${STUDIO_PATH}`,
    leadNotifications(settings),
    setupLink &&
      `There is no account yet. Open this link to make yours; it works once:\n${setupLink}`,
  ]
    .filter(Boolean)
    .map((paragraph) => `\n${paragraph}\n`)
    .join('')
}

function leadNotifications({ mail, webhook, chat, siteUrl }: Settings): string {
  const posted = [webhook && 'the webhook', chat && 'the chat'].filter(Boolean).join(' and ')
  const canMail = mail && mailAddresses(mail, siteUrl).owners.length > 0
  if (canMail) {
    const to = mail.to ? 'MAIL_TO' : "the sender's own address, as MAIL_TO is not set"
    return `New leads are mailed to ${to}${posted && `, and posted to ${posted}`}.`
  }
  const remedy = `Set ${mail ? 'MAIL_TO' : 'SMTP_URL and MAIL_TO'} to get them by mail.`
  return posted
    ? `New leads are posted to ${posted}. ${remedy}`
    : `Leads are stored in the Studio's inbox, but nobody is being told of them.\n${remedy}`
}
