import { isIPv4 } from 'node:net'
import { unescape } from 'node:querystring'
import { domainToASCII } from 'node:url'
import parseAddresses from 'nodemailer/lib/addressparser'
import type { Settings } from '@/config/settings'
import { isEmail } from '@/model/leads/contact-form'

export type MailSettings = NonNullable<Settings['mail']>

export interface Address {
  name: string
  address: string
}

/**
 * The sender, and the recipients of new leads. A missing setting is derived from the others, and
 * never from the site's content: an editor can change that, and must not be able to get the leads.
 */
export function mailAddresses(
  mail: MailSettings,
  siteUrl: string,
): { from: Address; owners: Address[] } {
  const user = unescape(new URL(mail.smtpUrl).username)
  const account = isEmail(user) ? user : undefined
  const [from] = addressesIn(mail.from ?? account ?? mail.to)
  return {
    from: from ?? { name: '', address: `no-reply@${new URL(siteUrl).hostname}` },
    owners: addressesIn(mail.to ?? mail.from ?? account),
  }
}

/**
 * The name that we greet the mail server with. Where the machine has no domain, as in a container,
 * nodemailer would say `[127.0.0.1]`, which relays refuse or take for a sign of spam.
 */
export function greetingName(mail: MailSettings, siteUrl: string): string | undefined {
  const { address } = mailAddresses(mail, siteUrl).from
  return [new URL(siteUrl).hostname, domainOf(address)].find(
    (name) => name.includes('.') && !isIPv4(name),
  )
}

/** nodemailer reports an email address with its domain in lower case, and perhaps in Punycode. */
export function isSameAddress(one: string, other: string): boolean {
  const spelled = (address: string): string =>
    address.replace(/[^@]*$/, domainOf(address)).toLowerCase()
  return spelled(one) === spelled(other)
}

function domainOf(address: string): string {
  return domainToASCII(address.split('@').at(-1) ?? '')
}

function addressesIn(list = ''): Address[] {
  return parseAddresses(list, { flatten: true }).filter(({ address }) => address)
}
