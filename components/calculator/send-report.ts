import { writeAnswers } from '@/calculator/codec'
import { answersIn, type Entries } from '@/calculator/steps'
import type { Outcome } from '@/calculator/visit'
import { ANTISPAM } from '@/model/contact-form'

const TIMEOUT_MILLISECONDS = 25_000

/** A retry with the same idempotency key and entries stores and mails nothing twice. */
export async function sendReport(entries: Entries, key: string): Promise<Outcome> {
  const { email, name, phone } = entries
  const answers = writeAnswers(answersIn(entries)!)
  try {
    const response = await fetch('/api/report', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', 'Idempotency-Key': key },
      body: JSON.stringify({ email, name, phone_number: phone, antispam: ANTISPAM, ...answers }),
      signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
    })
    const { mail } = await response.json()
    return response.ok && ['queued', 'limited', 'off'].includes(mail) ? mail : 'failed'
  } catch {
    return 'failed'
  }
}
