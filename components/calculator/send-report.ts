import { REPEAT_HEADER, STATUS_HEADER } from '@/calculator/addresses'
import { readQuery, writeAnswers, writeQuery, type Pricing } from '@/calculator/codec'
import { localDate } from '@/calculator/format'
import { answersIn, type Entries } from '@/calculator/steps'
import { MAIL_STATES, type Reply } from '@/calculator/visit'
import { lastingFetch } from '@/components/ui/lasting-fetch'
import { ANTISPAM } from '@/model/leads/contact-form'

const TIMEOUT_MILLISECONDS = 25_000

/** A retry with the same idempotency key and entries stores and mails nothing twice. */
export async function sendReport(entries: Entries, key: string): Promise<Reply> {
  const { email, name, company, phone, pricing } = entries
  const answers = writeAnswers(answersIn(entries)!)
  const fields = {
    email,
    name,
    company,
    phone_number: phone,
    antispam: ANTISPAM,
    date: localDate(),
  }
  const reply = await request('/api/report', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'Idempotency-Key': key },
    body: JSON.stringify({
      ...fields,
      ...answers,
      pricing: pricing && writeQuery({ answers: {}, ...pricing }),
    }),
  })
  return reply ?? { outcome: 'failed' }
}

/** The server waits a few seconds for news before it answers. Undefined if it cannot be asked. */
export function askStatus(statusUrl: string): Promise<Reply | undefined> {
  return request(statusUrl)
}

async function request(url: string, init?: RequestInit): Promise<Reply | undefined> {
  try {
    const response = await lastingFetch(url, {
      ...init,
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    })
    const { mail, url: reportUrl } = await response.json()
    if (!response.ok || !MAIL_STATES.includes(mail)) return undefined
    return {
      outcome: mail,
      statusUrl: response.headers.get(STATUS_HEADER) ?? undefined,
      isRepeat: response.headers.has(REPEAT_HEADER),
      pricing: reportUrl && pricingIn(reportUrl),
    }
  } catch {
    return undefined
  }
}

function pricingIn(reportUrl: string): Pricing {
  const { currency, rates } = readQuery(new URL(reportUrl, location.href).searchParams)
  return { currency, rates }
}
