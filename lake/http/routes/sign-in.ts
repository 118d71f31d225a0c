import { decodeText } from '@/platform/decode-text'
import { normalizeEmail } from '../../auth/email'
import { LINK_PATH } from '../../auth/links'
import { verifyPassword } from '../../auth/passwords'
import { SignInThrottle, THROTTLE_MINUTES } from '../../auth/throttle'
import { LakeError } from '../../errors'
import type { Lake } from '../../lake'
import { limits } from '../../limits'
import { isDiskFull } from '../../store/sqlite-errors'
import { readBody } from '../body'
import type { ApiOptions, RequestContext, Routes } from '../context'
import { deadLinkPage, signInPage, welcomePage } from '../pages/forms'
import { sendPage } from '../pages/layout'
import { setSessionCookie } from '../session-cookie'

const SIGN_IN_PATH = '/auth/sign-in'
const DISK_FULL = 'The server’s disk is full, so nobody can sign in. Tell whoever runs the site.'

export function addSignInRoutes(routes: Routes, lake: Lake, options: ApiOptions): void {
  const { studioPath } = options
  const throttle = new SignInThrottle()

  const enter = (c: RequestContext, session: string): Response => {
    setSessionCookie(c, lake, session)
    // The Studio names the page to return to. Any other site's address is ignored.
    const asked = c.req.query('origin') ?? ''
    return c.redirect(c.var.caller.isOwn(asked) ? new URL(asked).href : studioPath, 303)
  }

  routes.get(SIGN_IN_PATH, (c) =>
    sendPage(c, options, signInPage({ needsSetup: lake.users.list().length === 0 })),
  )

  routes.post(SIGN_IN_PATH, async (c) => {
    const { email, password } = await readForm(c)
    const attempt = [options.clientAddress(c.env.incoming), normalizeEmail(email)] as const
    if (!throttle.admit(...attempt)) {
      c.header('Retry-After', String(THROTTLE_MINUTES * 60))
      const problem = `Too many wrong passwords. Try again in ${THROTTLE_MINUTES} minutes.`
      return sendPage(c, options, signInPage({ email, problem }), 429)
    }
    const user = lake.users.byEmail(email)
    const right = await verifyPassword(password, user?.passwordHash)
    const startSession = (): string | undefined =>
      // Read the account again, because it may have been reset since the password was checked.
      user && lake.users.byId(user.id)?.passwordHash === user.passwordHash
        ? lake.sessions.start(user.id)
        : undefined
    if (right) throttle.succeeded(...attempt)
    try {
      const session = right && (await lake.database.queueWrite(startSession))
      if (session) return enter(c, session)
    } catch (error) {
      if (!isDiskFull(error)) throw error
      return sendPage(c, options, signInPage({ email, problem: DISK_FULL }), 503)
    }
    const problem = 'That email address and password do not match.'
    return sendPage(c, options, signInPage({ email, problem }), 401)
  })

  // Opening a link does not use it up, since mail scanners open links too.
  routes.on(['GET', 'POST'], LINK_PATH, async (c) => {
    const secret = c.req.query('token') ?? ''
    const link = lake.links.find(secret)
    if (!link) return sendPage(c, options, deadLinkPage(studioPath), 410)
    if (c.req.method !== 'POST') return sendPage(c, options, welcomePage(link))
    const form = await readForm(c)
    try {
      const { user, session } = await lake.links.redeem(secret, form)
      throttle.forget(options.clientAddress(c.env.incoming), normalizeEmail(user.email))
      return enter(c, session)
    } catch (error) {
      if (isDiskFull(error)) {
        return sendPage(c, options, welcomePage(link, { ...form, problem: DISK_FULL }), 503)
      }
      if (!(error instanceof LakeError)) throw error
      if (error.status === 410) return sendPage(c, options, deadLinkPage(studioPath), 410)
      return sendPage(c, options, welcomePage(link, { ...form, problem: error.message }), 400)
    }
  })
}

async function readForm(c: RequestContext): Promise<Record<'name' | 'email' | 'password', string>> {
  c.var.caller.requireOwnOrigin()
  const form = new URLSearchParams(decodeText(await readBody(c.env.incoming, limits.formBytes)))
  const field = (name: string): string => form.get(name) ?? ''
  return { name: field('name'), email: field('email'), password: field('password') }
}
