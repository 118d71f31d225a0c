import { stackOf } from './stack-trace'

type Details = Record<string, string | number | boolean | undefined>

/** Writes one line for an event. Never pass it a visitor's text or address. */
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

export function describeError(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error)
  // OpenSSL's own words for this are a line of codes and source paths.
  return /SSL routines.*(wrong version number|packet length too long)/.test(message)
    ? 'that port does not begin with TLS, which https:// and smtps:// expect'
    : message
}

/** For a failed `fetch`, whose own message is only "fetch failed". */
export function describeCause(error: unknown): string {
  const { cause } = Object(error)
  return (cause?.message && describeError(cause)) || cause?.code || describeError(error)
}
