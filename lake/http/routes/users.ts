import { z } from 'zod'
import type { Identity, Role } from '../../accounts/roles'
import type { Lake } from '../../lake'
import { limits } from '../../limits'
import { readPreferences, writePreferences } from '../../store/preferences'
import { readJson } from '../body'
import type { Routes } from '../context'
import { idsFrom } from '../parameters'
import { signOut } from '../../accounts/routes/sign-out'

const preferencesBody = z.array(z.object({ key: z.string().max(500), value: z.unknown() }))

export function describeRoles(role: Role): { name: string; title: string }[] {
  return [{ name: role, title: role.replace(/^./, (letter) => letter.toUpperCase()) }]
}

export function addUserRoutes(routes: Routes, lake: Lake): void {
  // The Studio asks this first, to learn whether anyone is signed in.
  routes.get('/users/me', (c) => {
    const { caller } = c.var
    const identity = caller.token ? caller.require() : caller.identify()
    return c.json(identity ? describeSelf(identity) : {})
  })

  routes.get('/auth/id', (c) => c.json({ id: c.var.caller.require().id }))

  // The Studio calls this while someone types or clicks. It is not part of Sanity's API.
  routes.post('/auth/keep-alive', (c) => {
    const { caller } = c.var
    caller.require()
    if (caller.session) lake.sessions.keepAlive(caller.session)
    return c.json({})
  })

  routes.post('/auth/logout', async (c) => {
    await signOut(c, lake)
    return c.json({})
  })

  routes.get('/users/me/keyvalue/:keys', (c) =>
    c.json(readPreferences(lake.database, c.var.caller.require().id, idsFrom(c.req.param('keys')))),
  )

  routes.put('/users/me/keyvalue', async (c) => {
    const { id } = c.var.caller.require()
    const pairs = await readJson(c.env.incoming, limits.queryBytes, preferencesBody)
    await lake.database.queueWrite(() => writePreferences(lake.database, id, pairs))
    return c.json(pairs)
  })

  routes.get('/users/:ids', (c) => {
    c.var.caller.require()
    const ids = idsFrom(c.req.param('ids'))
    const nameOf = lake.authorNames()
    const people = ids.flatMap((id) => {
      const displayName = nameOf(id)
      return displayName ? { id, displayName, email: lake.users.byId(id)?.email } : []
    })
    // An unknown id is not a 404, because the Studio also asks about revoked tokens in a history.
    return c.json(ids.length === 1 && people[0] ? people[0] : people)
  })
}

function describeSelf({ id, name, email, role }: Identity): object {
  return { id, name, email, role, roles: describeRoles(role) }
}
