import { describeError } from '@/platform/errors'
import { stackOf } from './stack-trace'

type Details = Record<string, string | number | boolean | undefined>

/** Writes one line for an event. Never pass it a visitor's text or IP address. */
export function log(event: string, details: Details = {}): void {
  const pairs = Object.entries(details)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}=${JSON.stringify(value)}`)
  process.stdout.write(`${[new Date().toISOString(), event, ...pairs].join(' ')}\n`)
}

/** Logs an error's message and stack trace. Its other fields may hold a request with a token. */
export function logError(event: string, error: unknown): void {
  log(event, { reason: describeError(error), stack: stackOf(error) })
}
