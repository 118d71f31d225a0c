import { isRetiredConnector, RETIRED_CONNECTOR } from '@/config/chat-settings'
import type { Settings } from '@/config/settings'
import { findSetupGaps } from '@/model/checklist/placeholders'
import { isLoopback } from '@/config/setting-rules'
import { mailAddresses, type MailSettings } from '@/mail/addresses'
import { describeFailure } from '@/mail/smtp-reply'
import { MailTransport } from '@/mail/transport'
import type { Finding } from '@/model/status'

export async function checkSetup(settings: Settings): Promise<Finding[]> {
  const { siteUrl, mail, webhook, chat, hosted, trustProxy } = settings
  const mailsOwner = Boolean(mail && mailAddresses(mail, siteUrl).owners.length > 0)
  const notifies = { mail: mailsOwner, webhook: Boolean(webhook), chat: Boolean(chat) }
  const isSecure = siteUrl.startsWith('https:')
  const findings: (Finding | false | undefined)[] = [
    mail && (await checkMailServer(mail, siteUrl)),
    ...findSetupGaps({ siteUrl, notifies }),
    !isLoopback(siteUrl) &&
      !isSecure && {
        problem: 'SITE_URL is not HTTPS, so passwords and inquiries travel unencrypted',
        advice: 'Put the site behind a proxy that does TLS, and set SITE_URL to its URL.',
      },
    isSecure &&
      trustProxy === 0 && {
        problem: 'TRUST_PROXY is 0, so all visitors behind the proxy share one rate limit',
        advice: 'Remove TRUST_PROXY, or set it to the number of proxies in front of the site.',
      },
    chat &&
      isRetiredConnector(chat.url) && {
        problem: RETIRED_CONNECTOR,
        advice: 'Make a workflow in Teams, and set its URL instead. See docs/owners/leads.md.',
        broken: true,
      },
    webhook &&
      !webhook.secret && {
        problem: 'The webhook’s receiver cannot tell that a lead comes from this site',
        advice: 'Set LEAD_WEBHOOK_SECRET, and have the receiver check the signature.',
      },
    hosted &&
      !hosted.apiHost && {
        problem: 'On hosted Sanity without custom roles, every member can read the leads',
        advice: `Invite only people who may, or limit the dataset "${settings.leadsDataset}" with a custom role.`,
      },
    hosted &&
      !hosted.apiHost && {
        problem:
          'If the dataset is public, anyone can read scheduled articles and the URLs of questionnaires',
        advice: `Make the dataset "${settings.dataset}" private, if your plan allows it.`,
      },
  ]
  return findings.filter((finding) => typeof finding === 'object')
}

/** Connects and signs in, and sends nothing. */
async function checkMailServer(mail: MailSettings, siteUrl: string): Promise<Finding | undefined> {
  try {
    await new MailTransport(mail, siteUrl).verify()
    return undefined
  } catch (error) {
    return {
      problem: describeFailure(error, mailAddresses(mail, siteUrl).from.address),
      advice: mail.oauth
        ? 'Check SMTP_URL and the SMTP_OAUTH_ settings. A client secret or refresh token may have expired.'
        : 'Check the host, port, user and password in SMTP_URL.',
      broken: true,
    }
  }
}
