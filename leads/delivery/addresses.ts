import { unescape } from 'node:querystring'
import parseAddresses from 'nodemailer/lib/addressparser'
import type { Settings } from '@/config/settings'
import { isEmail } from '@/model/contact-form'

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

function addressesIn(list = ''): Address[] {
  return parseAddresses(list, { flatten: true }).filter(({ address }) => address)
}
