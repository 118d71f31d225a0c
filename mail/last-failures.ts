import { describeError } from '@/platform/errors'
import type { Finding } from '@/model/status'

type Service = 'mail' | 'webhook' | 'chat'

const wording: Record<Service, { what: string; advice: string }> = {
  mail: {
    what: 'The last mail was not sent',
    advice: 'Check the mail settings, and send a test. This goes once a mail is sent.',
  },
  webhook: {
    what: 'The last lead did not reach the webhook',
    advice: 'Check LEAD_WEBHOOK_URL and its receiver. This goes once a lead arrives there.',
  },
  chat: {
    what: 'The last lead did not reach the chat',
    advice: 'Check CHAT_WEBHOOK_URL. This goes once the chat takes a lead.',
  },
}

/** In memory only: a reason can quote a lead, and a restart tries every waiting delivery again. */
const failures = new Map<Service, string>()

export function noteSuccess(service: Service): void {
  failures.delete(service)
}

export function noteFailure(service: Service, error: unknown): void {
  failures.set(service, describeError(error))
}

export async function noting<T>(service: Service, call: Promise<T>): Promise<T> {
  try {
    const result = await call
    noteSuccess(service)
    return result
  } catch (error) {
    noteFailure(service, error)
    throw error
  }
}

/** For the Status tool: each outside service whose last call from this process failed. */
export function failingServices(): Finding[] {
  return Array.from(failures, ([service, reason]) => ({
    problem: `${wording[service].what}. ${reason}`,
    advice: wording[service].advice,
    broken: true,
  }))
}
