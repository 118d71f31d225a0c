import { absoluteUrl } from '@/content/links/absolute-url'
import { publishedContent } from '@/content/content'
import { routes } from '@/model/urls/routes'
import { plain } from '@/content/text'
import { httpsUrl } from '@/model/rich-text/embeds'
import { securityContact } from '@/model/security-contact'

/** RFC 9116 asks for an expiry less than a year away. */
const VALID_MILLISECONDS = 180 * 24 * 60 * 60 * 1000

export async function GET(): Promise<Response> {
  const { email, security } = await publishedContent.settings()
  const { language = 'en' } = await publishedContent.brand()
  const field = (name: string, value?: string): string[] => (value ? [`${name}: ${value}`] : [])
  const lines = [
    ...field('Contact', securityContact(plain(security?.contact)) ?? securityContact(plain(email))),
    `Contact: ${absoluteUrl(routes.contact)}`,
    `Expires: ${new Date(Date.now() + VALID_MILLISECONDS).toISOString().slice(0, 10)}T00:00:00Z`,
    ...field('Encryption', httpsUrl(plain(security?.encryptionUrl))?.href),
    ...field('Policy', httpsUrl(plain(security?.policyUrl))?.href),
    `Preferred-Languages: ${language}`,
    `Canonical: ${absoluteUrl(routes.securityTxt)}`,
  ]
  return new Response(`${lines.join('\n')}\n`, {
    headers: { 'Content-Type': 'text/plain; charset=utf-8' },
  })
}
