import { z } from 'zod'
import { parseRole } from '../../auth/roles'
import type { User } from '../../auth/users'
import { LakeError } from '../../errors'
import type { Lake } from '../../lake'
import { limits } from '../../limits'
import { readJson } from '../body'
import type { RequestContext, Routes } from '../context'

const inviteBody = z.object({ role: z.string(), email: z.string(), name: z.string().optional() })
const editBody = inviteBody
  .partial()
  .refine((body) => Object.keys(body).length > 0, 'Give a role, a name or an email')

/** Account management for the Studio's People tool. These routes are not part of Sanity's API. */
export function addManagePeopleRoutes(routes: Routes, lake: Lake): void {
  const { database, users, links } = lake

  const personIn = (c: RequestContext): User => {
    const user = users.byId(c.req.param('id') ?? '')
    if (!user) throw new LakeError(404, 'There is no such person. They may have been removed.')
    return user
  }

  const withLink = (user: User): object => ({
    person: describe({ ...user, passwordHash: null }),
    link: links.forUser(user),
  })

  const change = async (c: RequestContext, work: () => object): Promise<Response> => {
    requireAdministrator(c)
    const answer = await database.queueWrite(() => {
      // Check again, because the role may have changed while the write waited for its turn.
      requireAdministrator(c)
      return work()
    })
    return c.json(answer)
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
    return change(c, () => withLink(users.add({ ...person, role: parseRole(role) })))
  })

  routes.patch('/people/:id', async (c) => {
    const { role, ...details } = await readAsAdministrator(c, editBody)
    return change(c, () => {
      if (role !== undefined) users.setRole(personIn(c).email, parseRole(role))
      return { person: describe(users.edit(personIn(c), details)) }
    })
  })

  routes.post('/people/:id/reset', (c) => change(c, () => withLink(personIn(c))))

  routes.delete('/people/:id', (c) =>
    change(c, () => ({ person: describe(users.remove(personIn(c).email)) })),
  )
}

function requireAdministrator(c: RequestContext): void {
  if (c.var.caller.require().role !== 'administrator') {
    throw new LakeError(403, 'Only an administrator can manage people.')
  }
}

function readAsAdministrator<T>(c: RequestContext, schema: z.ZodType<T>): Promise<T> {
  requireAdministrator(c)
  return readJson(c.env.incoming, limits.formBytes, schema)
}

function describe({ id, name, email, role, passwordHash }: User): object {
  return { id, name, email, role, hasPassword: passwordHash !== null }
}
