import { html } from 'hono/html'
import { plainPage } from '@/platform/html-shell'
import type { BufferedResponse } from './capture'
import type { Firm } from '@/content/firm'
import { wordingFor } from '@/wording/catalogs'
import { translator } from '@/wording/translate'

/** Replaces Next's bare "Internal Server Error". */
export function withOwnErrorPage(
  response: BufferedResponse,
  dev: boolean,
  { palette, wording = wordingFor() }: Pick<Partial<Firm>, 'palette' | 'wording'> = {},
): BufferedResponse {
  // JSON comes from our own routes. In development, Next's HTML shows the error and reloads on a fix.
  const kept = dev ? /json|html/ : /json/
  if (response.status !== 500 || kept.test(String(response.headers['content-type'])))
    return response
  const t = translator(wording)
  const page = {
    heading: t('error.pageHeading'),
    body: html`<p>${t('error.pageText')}</p>
      <p><a href="/">${t('error.goHome')}</a></p>`,
  }
  const body = Buffer.from(plainPage({ ...page, palette, language: wording.language }))
  return { status: 500, headers: { 'content-type': 'text/html; charset=utf-8' }, body }
}
