import type { Lake } from '../../lake'
import type { RequestContext } from '../../http/context'
import { clearSessionCookie } from '../session-cookie'

export async function signOut(c: RequestContext, lake: Lake): Promise<void> {
  const { caller } = c.var
  if (!caller.session) return
  // An invalid cookie causes no write, so that anonymous requests cannot delay the storing of
  // leads.
  if (!lake.sessions.find(caller.session)) return clearSessionCookie(c, lake)
  await lake.database.queueWrite(() => {
    if (caller.identify()) lake.activity.record(caller.source(), 'sign-in.ended', 'Signed out')
    const session = lake.sessions.find(caller.session)
    if (session) lake.sessions.end(session)
  })
  lake.feed.wake()
  clearSessionCookie(c, lake)
}
