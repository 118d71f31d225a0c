import { plainPage } from '@/content/plain-page'
import type { Answer } from './capture'

const body = Buffer.from(
  plainPage(
    'This page cannot be shown just now',
    `<p>The fault is ours, not yours. Please try again in a minute.</p>
<p><a href="/">Go to the home page</a></p>`,
  ),
)

/** In place of Next's bare "Internal Server Error". Our routes word their own failures. */
export function withOwnErrorPage(answer: Answer): Answer {
  if (answer.status !== 500 || /json/.test(String(answer.headers['content-type']))) return answer
  return { status: 500, headers: { 'content-type': 'text/html; charset=utf-8' }, body }
}
