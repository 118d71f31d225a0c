import { createHmac } from 'node:crypto'
import { unescape } from 'node:querystring'
import { describeCause } from '@/platform/errors'
import type { Settings } from '@/config/settings'
import { contactFieldNames } from '@/model/leads/contact-form'
import { currencyOf, type Lead } from '@/model/leads/lead'
import type { Send } from '@/mail/attempt'
import { deliveryId, linksTo } from './links'

const TIMEOUT_MILLISECONDS = 10_000
const ACCEPTED = 202
const QUOTED_LENGTH = 200

export async function postToWebhook(
  { url, secret }: NonNullable<Settings['webhook']>,
  lead: Lead,
  siteUrl: string,
  timeout?: number,
): ReturnType<Send<Lead>> {
  const { _id: id, _createdAt: receivedAt, kind, source, answers, total } = lead
  const typed = Object.fromEntries(contactFieldNames.map((name) => [name, lead[name]]))
  const fields = {
    id,
    receivedAt,
    kind,
    ...typed,
    source,
    answers,
    questionnaire: lead.questionnaire?.title,
  }
  const body = Buffer.from(
    JSON.stringify({ ...fields, total, currency: currencyOf(lead), ...linksTo(lead, siteUrl) }),
  )

  const headers = new Headers({
    'Content-Type': 'application/json',
    'Idempotency-Key': deliveryId(lead),
  })
  if (secret) {
    const signature = createHmac('sha256', secret).update(body).digest('hex')
    headers.set('X-Signature-256', `sha256=${signature}`)
  }
  return post('The webhook', url, headers, body, { timeout })
}

/** `receiver` begins a sentence. No message holds the URL, which is often a secret. */
export async function post(
  receiver: string,
  url: string,
  headers: Headers,
  body: BodyInit,
  { timeout = TIMEOUT_MILLISECONDS, quotesErrors = false } = {},
): ReturnType<Send<Lead>> {
  // fetch refuses a URL that holds a password.
  const target = new URL(url)
  if (target.username || target.password) {
    const credentials = Buffer.from(unescape(`${target.username}:${target.password}`))
    headers.set('Authorization', `Basic ${credentials.toString('base64')}`)
    target.username = target.password = ''
  }

  // A redirect would turn the POST into a GET, or carry the lead somewhere unintended.
  const signal = AbortSignal.timeout(timeout)
  const response = await fetch(target, {
    method: 'POST',
    headers,
    body,
    signal,
    redirect: 'manual',
  }).catch((error) => {
    const code = signal.aborted ? 'ETIMEDOUT' : error.cause?.code
    const cause = signal.aborted ? 'no answer in time' : describeCause(error)
    throw Object.assign(new Error(`${receiver} could not be reached: ${cause}`), { code })
  })
  const { ok, status: statusCode } = response
  const said = !ok && quotesErrors ? await errorText(response, target) : ''
  await response.body?.cancel().catch(() => {})
  if (ok) return statusCode === ACCEPTED ? 'unconfirmed' : undefined
  const reason = [`${receiver} answered ${statusCode}`, said].filter(Boolean).join(': ')
  throw Object.assign(new Error(reason), { statusCode })
}

/** The beginning of the answer, without the parts of the URL that it may repeat. */
async function errorText({ body, headers }: Response, url: URL): Promise<string> {
  if (!body || headers.get('content-type')?.includes('html')) return ''
  const reader = body.getReader()
  const first = await reader.read().catch(() => undefined)
  reader.releaseLock()
  const secrets = [...url.pathname.split('/'), ...url.searchParams.values()]
  return secrets
    .filter((part) => part.length > 10)
    .reduce((text, part) => text.replaceAll(part, '…'), new TextDecoder().decode(first?.value))
    .trim()
    .slice(0, QUOTED_LENGTH)
}
