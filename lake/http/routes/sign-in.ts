import { decodeText } from '@/platform/decode-text'
import { LINK_PATH } from '../../auth/links'
import { verifyPassword } from '../../auth/passwords'
import { SignInThrottle, THROTTLE_MINUTES } from '../../auth/throttle'
import { normalizeEmail } from '../../auth/users'
import { LakeError } from '../../errors'
import type { Lake } from '../../lake'
import { limits } from '../../limits'
import { readBody } from '../body'
import type { ApiOptions, RequestContext, Routes } from '../context'
import { deadLinkPage, signInPage, welcomePage } from '../pages/forms'
import { sendPage } from '../pages/layout'
import { setSessionCookie } from '../session-cookie'

const SIGN_IN_PATH = '/auth/sign-in'

export function addSignInRoutes(routes: Routes, lake: Lake, options: ApiOptions): void {
  const { title, studioPath } = options
  const throttle = new SignInThrottle()

  const enter = (c: RequestContext, userId: string): Response => {
    setSessionCookie(c, lake, lake.sessions.start(userId))
    // The Studio names the page to return to. Any other site's address is ignored.
    const asked = c.req.query('origin') ?? ''
    return c.redirect(c.var.caller.isOwn(asked) ? new URL(asked).href : studioPath, 303)
  }

  routes.get(SIGN_IN_PATH, (c) =>
    sendPage(c, title, signInPage({ needsSetup: lake.users.list().length === 0 })),
  )

  routes.post(SIGN_IN_PATH, async (c) => {
    const { email, password } = await readForm(c)
    const attempt = [options.clientAddress(c.env.incoming), normalizeEmail(email)] as const
    if (!throttle.admit(...attempt)) {
      c.header('Retry-After', String(THROTTLE_MINUTES * 60))
      const problem = `Too many wrong passwords. Try again in ${THROTTLE_MINUTES} minutes.`
      return sendPage(c, title, signInPage({ email, problem }), 429)
    }
    const user = lake.users.byEmail(email)
    const right = await verifyPassword(password, user?.passwordHash)
    // Read the account again, because it may have been reset while the password was checked.
    if (!user || !right || lake.users.byId(user.id)?.passwordHash !== user.passwordHash) {
      const problem = 'That email address and password do not match.'
      return sendPage(c, title, signInPage({ email, problem }), 401)
    }
    throttle.succeeded(...attempt)
    return enter(c, user.id)
  })

  // Opening a link does not use it up, since mail scanners open links too.
  routes.on(['GET', 'POST'], LINK_PATH, async (c) => {
    const secret = c.req.query('token') ?? ''
    const link = lake.links.find(secret)
    if (!link) return sendPage(c, title, deadLinkPage(studioPath), 410)
    if (c.req.method !== 'POST') return sendPage(c, title, welcomePage(link))
    const form = await readForm(c)
    try {
      return enter(c, (await lake.links.redeem(secret, form)).id)
    } catch (error) {
      if (!(error instanceof LakeError)) throw error
      if (error.status === 410) return sendPage(c, title, deadLinkPage(studioPath), 410)
      return sendPage(c, title, welcomePage(link, { ...form, problem: error.message }), 400)
    }
  })
}

async function readForm(c: RequestContext): Promise<Record<'name' | 'email' | 'password', string>> {
  c.var.caller.requireOwnOrigin()
  const form = new URLSearchParams(decodeText(await readBody(c.env.incoming, limits.formBytes)))
  const field = (name: string): string => form.get(name) ?? ''
  return { name: field('name'), email: field('email'), password: field('password') }
}
