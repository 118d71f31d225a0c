import { html } from 'hono/html'
import type { Palette } from '@/platform/colors'
import { plainPage } from '@/platform/html-shell'
import type { BufferedResponse } from './capture'

const page = {
  heading: 'This page cannot be shown just now',
  body: html`<p>The fault is ours, not yours. Please try again in a minute.</p>
    <p><a href="/">Go to the home page</a></p>`,
}

/** Replaces Next's bare "Internal Server Error". */
export function withOwnErrorPage(
  response: BufferedResponse,
  dev: boolean,
  palette?: Palette,
): BufferedResponse {
  // JSON comes from our own routes. In development, Next's HTML shows the error and reloads on a fix.
  const kept = dev ? /json|html/ : /json/
  if (response.status !== 500 || kept.test(String(response.headers['content-type'])))
    return response
  const body = Buffer.from(plainPage({ ...page, palette }))
  return { status: 500, headers: { 'content-type': 'text/html; charset=utf-8' }, body }
}
