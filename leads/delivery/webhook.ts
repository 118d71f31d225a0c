import { createHmac } from 'node:crypto'
import { unescape } from 'node:querystring'
import { describeCause } from '@/config/log'
import type { Settings } from '@/config/settings'
import { contactFieldNames } from '@/model/contact-form'
import type { Lead } from '@/model/lead'
import { linksTo } from './links'

const TIMEOUT_MILLISECONDS = 10_000

export async function postToWebhook(
  { url, secret }: NonNullable<Settings['webhook']>,
  lead: Lead,
  siteUrl: string,
  timeout?: number,
): Promise<void> {
  const { _id: id, _createdAt: receivedAt, kind, source, answers, total, currency } = lead
  const typed = Object.fromEntries(contactFieldNames.map((name) => [name, lead[name]]))
  const fields = { id, receivedAt, kind, ...typed, source, answers }
  const body = Buffer.from(
    JSON.stringify({ ...fields, total, currency, ...linksTo(lead, siteUrl) }),
  )

  const headers = new Headers({ 'Content-Type': 'application/json', 'Idempotency-Key': id })
  if (secret) {
    const signature = createHmac('sha256', secret).update(body).digest('hex')
    headers.set('X-Signature-256', `sha256=${signature}`)
  }
  await post('The webhook', url, headers, body, timeout)
}

/** `receiver` begins a sentence. No message holds the address, which is often a secret. */
export async function post(
  receiver: string,
  url: string,
  headers: Headers,
  body: BodyInit,
  timeout = TIMEOUT_MILLISECONDS,
): Promise<void> {
  // fetch refuses an address that holds a password.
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
  await response.body?.cancel()
  if (response.ok) return
  const { status: statusCode } = response
  throw Object.assign(new Error(`${receiver} answered ${statusCode}`), { statusCode })
}
