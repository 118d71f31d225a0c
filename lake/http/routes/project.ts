import { canOpen, grantsOf } from '../../accounts/roles'
import { PROJECT_ID } from '../../document'
import { LakeError } from '../../errors'
import type { Lake } from '../../lake'
import type { ApiOptions, Routes } from '../context'
import { describeRoles } from './users'

/** Empty responses for the services of hosted Sanity that the Studio calls and the lake lacks. */
const absentServices: Record<string, unknown> = {
  [`GET /projects/${PROJECT_ID}/grants`]: {},
  [`GET /projects/${PROJECT_ID}/user-applications`]: [],
  'GET /access/requests/me': [],
  'GET /features': [],
  'GET /help': {},
  'GET /journey/*': null,
  'GET /intake/telemetry-status': { status: 'denied' },
  'POST /intake/batch': {},
  // The Studio offers to upload its schema here. "complete" tells it that nothing is needed.
  'POST /descriptors/claim': { synchronization: { type: 'complete' } },
}

export function addProjectRoutes(routes: Routes, lake: Lake, { title }: ApiOptions): void {
  const { datasets } = lake.options

  routes.get(`/projects/${PROJECT_ID}`, (c) => {
    const me = c.var.caller.require()
    const members = [...lake.users.list(), ...lake.tokens.list()].map(({ id, role, kind }) => ({
      id,
      role,
      roles: describeRoles(role),
      isRobot: kind !== 'user',
      isCurrentUser: id === me.id,
    }))
    return c.json({ id: PROJECT_ID, displayName: title, members, metadata: {} })
  })

  routes.on('GET', ['/datasets', `/projects/${PROJECT_ID}/datasets`], (c) => {
    const me = c.var.caller.require()
    // `datasetProfile` asks for add-on datasets, such as for comments, and the lake has none.
    const listed = c.req.query('datasetProfile') ? [] : datasets.filter((each) => canOpen(me, each))
    return c.json(listed.map(({ name }) => ({ name, aclMode: 'private' })))
  })

  routes.get(`/projects/${PROJECT_ID}/datasets/:dataset/acl`, (c) => {
    const me = c.var.caller.require()
    const dataset = lake.dataset(c.req.param('dataset'))
    return c.json(dataset ? grantsOf(me, dataset) : [])
  })

  // The session cookie is sent only to the lake's path, so the host checks a session by
  // its pass. These two routes are not part of Sanity's API.
  routes.get('/auth/pass', (c) => {
    const { caller } = c.var
    caller.require()
    return c.json({ pass: lake.sessions.find(caller.session)?.pass ?? null })
  })

  routes.get('/auth/pass/:pass', (c) => {
    c.var.caller.require()
    return c.json({ isValid: Boolean(lake.sessions.userOfPass(c.req.param('pass'))) })
  })

  // This route is not part of Sanity's API either.
  routes.get('/health', (c) => {
    c.var.caller.require()
    const problem = lake.writeProblem()
    if (problem) throw new LakeError(503, `Nothing can be stored: ${problem}`)
    return c.json({})
  })

  routes.on('GET', ['/ping', '/data/ping/:dataset'], (c) => c.json({}))

  for (const [route, answer] of Object.entries(absentServices)) {
    const [method = '', path = ''] = route.split(' ')
    routes.on(method, path, (c) => {
      c.var.caller.require()
      return c.json(answer)
    })
  }
}
