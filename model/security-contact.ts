import { cleanEmail, isEmail } from './leads/contact-form'
import { httpsUrl } from './rich-text/embeds'

/** A `Contact` of security.txt (RFC 9116), from an email address, a phone link or a URL as typed. */
export function securityContact(typed: string): string | undefined {
  const text = typed.trim().replace(/^mailto:/i, '')
  if (isEmail(text)) return `mailto:${encodeURI(cleanEmail(text))}`
  return /^tel:\+[\d-]+$/.test(text) ? text : httpsUrl(text)?.href
}
