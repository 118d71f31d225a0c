import { deleteCookie, setCookie } from 'hono/cookie'
import type { CookieOptions } from 'hono/utils/cookie'
import { sessionLimits } from './sessions'
import type { Lake } from '../lake'
import { SESSION_COOKIE } from '../http/caller'
import type { RequestContext } from '../http/context'

export function cookieOptions(lake: Lake): CookieOptions {
  const { pathname, protocol } = new URL(lake.options.url)
  return { path: pathname, httpOnly: true, sameSite: 'Lax', secure: protocol === 'https:' }
}

export function setSessionCookie(c: RequestContext, lake: Lake, secret: string): void {
  setCookie(c, SESSION_COOKIE, secret, {
    ...cookieOptions(lake),
    // The store enforces the limits. The cookie lasts longer, to tell expiry from a sign-out.
    maxAge: sessionLimits.remembered / 1000,
  })
}

export function clearSessionCookie(c: RequestContext, lake: Lake): void {
  deleteCookie(c, SESSION_COOKIE, cookieOptions(lake))
}
