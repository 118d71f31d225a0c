import { html } from 'hono/html'
import { plainPage } from '@/platform/html-shell'
import type { Answer } from './capture'

const body = Buffer.from(
  plainPage({
    heading: 'This page cannot be shown just now',
    body: html`<p>The fault is ours, not yours. Please try again in a minute.</p>
      <p><a href="/">Go to the home page</a></p>`,
  }),
)

/** Replaces Next's bare "Internal Server Error". A JSON error comes from our own routes and stays. */
export function withOwnErrorPage(answer: Answer): Answer {
  if (answer.status !== 500 || /json/.test(String(answer.headers['content-type']))) return answer
  return { status: 500, headers: { 'content-type': 'text/html; charset=utf-8' }, body }
}
