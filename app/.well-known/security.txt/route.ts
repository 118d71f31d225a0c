import { absoluteUrl } from '@/content/links/absolute-url'
import { publishedContent } from '@/content/content'
import { routes } from '@/model/urls/routes'
import { plain } from '@/content/text'

/** RFC 9116 asks for an expiry less than a year away. */
const VALID_MILLISECONDS = 180 * 24 * 60 * 60 * 1000

export async function GET(): Promise<Response> {
  const email = plain((await publishedContent.settings()).email)
  const lines = [
    ...(email ? [`Contact: mailto:${encodeURI(email.toWellFormed())}`] : []),
    `Contact: ${absoluteUrl(routes.contact)}`,
    `Expires: ${new Date(Date.now() + VALID_MILLISECONDS).toISOString().slice(0, 10)}T00:00:00Z`,
    'Preferred-Languages: en',
    `Canonical: ${absoluteUrl(routes.securityTxt)}`,
  ]
  return new Response(`${lines.join('\n')}\n`, {
    headers: { 'Content-Type': 'text/plain; charset=utf-8' },
  })
}
