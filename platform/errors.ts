/**
 * An error whose message is written for the user, who can act on it. When it wraps another error,
 * pass that one as `cause`.
 */
export class UserError extends Error {}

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

/** An error's code, to log in place of its message, which may quote what a visitor typed. */
export function codeOf(error: unknown): string {
  const { statusCode, responseCode, code, name } = Object(error)
  return String(statusCode ?? responseCode ?? code ?? name)
}
