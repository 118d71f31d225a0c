import { z } from 'zod'
import { parseRole } from '../../auth/roles'
import type { User } from '../../auth/users'
import { LakeError } from '../../errors'
import type { Lake } from '../../lake'
import { limits } from '../../limits'
import { readJson } from '../body'
import type { RequestContext, Routes } from '../context'

const roleBody = z.object({ role: z.string() })
const inviteBody = roleBody.extend({ email: z.string(), name: z.string().optional() })

/** Account management for the Studio's People tool. These routes are not part of Sanity's API. */
export function addManagePeopleRoutes(routes: Routes, lake: Lake): void {
  const { database, users, links } = lake

  const personIn = (c: RequestContext): User => {
    requireAdministrator(c)
    const user = users.byId(c.req.param('id') ?? '')
    if (!user) throw new LakeError(404, 'There is no such person. They may have been removed.')
    return user
  }

  const answerWithLink = (c: RequestContext, user: User): Response => {
    const link = links.forUser(user)
    return c.json({ person: describe({ ...user, passwordHash: null }), link })
  }

  // Wake open streams and sockets, so that they recheck their permissions at once.
  routes.on(['POST', 'PATCH', 'DELETE'], '/people/*', async (_, next) => {
    await next()
    lake.feed.wake()
  })

  routes.get('/people', (c) => {
    requireAdministrator(c)
    return c.json({ people: users.list().map(describe) })
  })

  routes.post('/people', async (c) => {
    const { role, ...person } = await readAsAdministrator(c, inviteBody)
    return database.write(() => answerWithLink(c, users.add({ ...person, role: parseRole(role) })))
  })

  routes.patch('/people/:id', async (c) => {
    const { role } = await readAsAdministrator(c, roleBody)
    return c.json({ person: describe(users.setRole(personIn(c).email, parseRole(role))) })
  })

  routes.post('/people/:id/reset', (c) => answerWithLink(c, personIn(c)))

  routes.delete('/people/:id', (c) => c.json({ person: describe(users.remove(personIn(c).email)) }))
}

function requireAdministrator(c: RequestContext): void {
  if (c.var.caller.require().role !== 'administrator') {
    throw new LakeError(403, 'Only an administrator can manage people.')
  }
}

async function readAsAdministrator<T>(c: RequestContext, schema: z.ZodType<T>): Promise<T> {
  requireAdministrator(c)
  const body = await readJson(c.env.incoming, limits.formBytes, schema)
  // Check again, because the role may have changed while the body was being read.
  requireAdministrator(c)
  return body
}

function describe({ id, name, email, role, passwordHash }: User): object {
  return { id, name, email, role, hasPassword: passwordHash !== null }
}
