import type { Lake } from '../../lake'
import type { RequestContext } from '../context'
import { clearSessionCookie } from '../session-cookie'

export async function signOut(c: RequestContext, lake: Lake): Promise<void> {
  const { caller } = c.var
  if (!caller.session) return
  await lake.database.queueWrite(() => {
    if (caller.identify()) lake.activity.record(caller.source(), 'sign-in.ended', 'Signed out')
    const session = lake.sessions.find(caller.session)
    if (session) lake.sessions.end(session)
  })
  lake.feed.wake()
  clearSessionCookie(c, lake)
}
