import { z } from 'zod'
import { endLinksSeenBy, removePerson } from '../remove-person'
import { parseRole } from '../roles'
import type { User } from '../users'
import { LakeError, markedError, messageOf } from '../../errors'
import type { Lake } from '../../lake'
import { limits } from '../../limits'
import { AccountMailer } from '../mail'
import { readJson } from '../../http/body'
import type { ApiOptions, RequestContext, Routes } from '../../http/context'

const inviteBody = z.object({ role: z.string(), email: z.string(), name: z.string().optional() })
const editBody = inviteBody
  .partial()
  .refine((body) => Object.keys(body).length > 0, 'Give a role, a name or an email')

/** What a change to a person reports. Both take effect only if the change is stored. */
interface Report {
  log: (event: string, summary: string) => void
  tell: (user: User, what: string) => void
}

/** Account management for the Studio's People tool. These routes are not part of Sanity's API. */
export function addManagePeopleRoutes(routes: Routes, lake: Lake, options: ApiOptions): void {
  const { database, users, links, factors, sessions, activity } = lake
  const mailer = new AccountMailer(lake, options)

  const personIn = (c: RequestContext): User => {
    const user = users.byId(c.req.param('id') ?? '')
    if (!user) throw new LakeError(404, 'There is no such person. They may have been removed.')
    return user
  }

  const describe = ({ id, name, email, role, passwordHash }: User): object => ({
    id,
    name,
    email,
    role,
    hasPassword: passwordHash !== null,
    hasLink: links.has(id),
    hasSecondStep: factors.has(id),
    isSignedIn: sessions.of(id).length > 0,
  })

  const withLink = (c: RequestContext, user: User): object => ({
    link: links.forUser(user, c.var.caller.identify()),
    person: describe({ ...user, passwordHash: null }),
  })

  const change = async (c: RequestContext, work: (report: Report) => object): Promise<Response> => {
    requireProvenAdministrator(c)
    const source = c.var.caller.source()
    const notices: [User, string][] = []
    const answer = await database.queueWrite(() => {
      // Check again, because the role may have changed while the write waited for its turn.
      requireProvenAdministrator(c)
      return work({
        log: (event, summary) => activity.record(source, `people.${event}`, summary),
        tell: (user, what) => void (user.passwordHash && notices.push([user, what])),
      })
    })
    // Open streams and sockets then recheck their permissions at once.
    lake.feed.wake()
    for (const [user, what] of notices) mailer.notify(user, what, c.var.caller.address)
    return c.json(answer)
  }

  routes.get('/people', (c) => {
    requireAdministrator(c)
    return c.json({
      people: users.list().map(describe),
      isSecondStepRequired: factors.areRequired,
      canMail: mailer.isSetUp,
    })
  })

  routes.post('/people', async (c) => {
    const { role, ...person } = await readAsAdministrator(c, inviteBody)
    return change(c, ({ log }) => {
      const user = users.add({ ...person, role: parseRole(role) })
      log('added', `Added ${user.email} as ${user.role}`)
      return withLink(c, user)
    })
  })

  routes.patch('/people/:id', async (c) => {
    const { role, ...details } = await readAsAdministrator(c, editBody)
    return change(c, ({ log, tell }) => {
      const [before, source] = [personIn(c), c.var.caller.source()]
      if (role !== undefined) users.setRole(before.email, parseRole(role))
      const after = users.edit(personIn(c), details)
      if (after.role !== 'administrator') endLinksSeenBy(lake, source, before)
      for (const field of ['role', 'name', 'email'] as const) {
        if (before[field] === after[field]) continue
        const fromTo = `from “${before[field]}” to “${after[field]}”`
        log('changed', `Changed the ${field} of ${before.email} ${fromTo}`)
      }
      if (before.email !== after.email)
        tell(before, `Your email address was changed to ${after.email}`)
      return { person: describe(after) }
    })
  })

  routes.post('/people/:id/reset', (c) =>
    change(c, ({ log, tell }) => {
      const user = personIn(c)
      log('reset', `Made a new password link for ${user.email}`)
      tell(user, 'An administrator reset your password')
      return withLink(c, user)
    }),
  )

  // Only the link's hash is stored, so the Studio hands back the link that it was given.
  routes.post('/people/:id/mail-link', async (c) => {
    const { link } = await readAsAdministrator(c, z.object({ link: z.string() }))
    const user = personIn(c)
    const secret = URL.parse(link)?.searchParams.get('token') ?? ''
    if (!mailer.isSetUp) throw new LakeError(409, 'Mail is not set up.')
    if (links.find(secret)?.user?.id !== user.id) {
      throw new LakeError(410, 'This link no longer works. Make a new one.')
    }
    const { name } = requireAdministrator(c)
    await mailer.sendInvitation(user, links.addressOf(secret), name).catch((error) => {
      throw new LakeError(502, `Nothing was sent. ${messageOf(error)}`)
    })
    await activity.note(c.var.caller.source(), 'people.mailed', `Mailed a link to ${user.email}`)
    return c.json({})
  })

  routes.delete('/people/:id/second-step', (c) =>
    change(c, ({ log, tell }) => {
      const user = personIn(c)
      if (factors.clear(user.id)) {
        // An administrator who resets their own two-factor authentication must sign in again and
        // set it up anew.
        sessions.endAll(user.id, factors.areRequired ? undefined : c.var.caller.session)
        log('second-step-removed', `Reset the two-factor authentication of ${user.email}`)
        tell(user, 'An administrator reset your two-factor authentication')
      }
      return { person: describe(user) }
    }),
  )

  routes.delete('/people/:id/sessions', (c) =>
    change(c, ({ log }) => {
      const user = personIn(c)
      sessions.endAll(user.id)
      log('signed-out', `Signed ${user.email} out everywhere`)
      return { person: describe(user) }
    }),
  )

  routes.delete('/people/:id', (c) =>
    change(c, () => {
      const { user } = removePerson(lake, c.var.caller.source(), personIn(c).email)
      return { person: describe(user) }
    }),
  )
}

const requireAdministrator = (c: RequestContext): { name: string } =>
  c.var.caller.requireAdministrator('manage people')

function requireProvenAdministrator(c: RequestContext): void {
  requireAdministrator(c)
  if (c.var.caller.hasRecentProof()) return
  throw markedError(403, 'Nothing was changed. Confirm that it is you first.', 'needsProof')
}

function readAsAdministrator<T>(c: RequestContext, schema: z.ZodType<T>): Promise<T> {
  requireAdministrator(c)
  return readJson(c.env.incoming, limits.formBytes, schema)
}
