import { expect, test } from 'vitest'
import { openSocket, readEvents } from '../testing/events'
import { action, postSlowly, refusalOf } from '../testing/requests'
import { lakeForFile } from '../testing/test-lake'

const { client, clientWith, tokenFor, signIn, request, lake, url } = await lakeForFile()
await client.create({ _id: 'live', _type: 'article' })
await client.create({ _id: 'drafts.live', _type: 'article' })
const FORBIDDEN = '403 insufficientPermissionsError'
const write = { mutations: [{ create: { _type: 'note' } }] }

const dataRequests = (dataset) => [
  [`/data/query/${dataset}?query=*`],
  [`/data/query/${dataset}`, { query: '*' }],
  [`/data/doc/${dataset}/live`],
  [`/data/export/${dataset}`],
  [`/data/references/${dataset}/documents/live/to`],
  [`/data/listen/${dataset}?query=*`],
  [`/data/live/events/${dataset}`],
  [`/data/history/${dataset}/transactions/live`],
  [`/data/history/${dataset}/documents/live`],
  [`/data/mutate/${dataset}`, write],
  [`/data/actions/${dataset}`, { actions: [action('publish', 'live')] }],
  [`/assets/images/${dataset}`, 'bytes'],
  [`/assets/files/${dataset}`, 'bytes'],
]

test.each([
  ['nothing', {}],
  ['a made-up token', { Authorization: 'Bearer sk-made-up' }],
  ['a made-up cookie', { Cookie: 'lake_session=made-up', Origin: new URL(url).origin }],
])('someone with %s gets no data, stream, socket or write', async (_, headers) => {
  const about = [
    ['/users/host'],
    ['/auth/id'],
    ['/users/me/keyvalue/a'],
    ['/projects/local'],
    ['/datasets'],
  ]
  for (const [path, body] of [...dataRequests('production'), ...dataRequests('absent'), ...about]) {
    const response = await request(path, headers, body)
    expect([path, response.status, await response.json()]).toEqual([
      path,
      401,
      { statusCode: 401, error: 'Unauthorized', message: expect.any(String) },
    ])
  }
  for (const path of ['streams', 'socket/production'])
    await expect(openSocket(`${url}/v1/${path}`, headers)).rejects.toThrow('401')
})

test.each(['editor', 'contributor', 'viewer'])(
  'the role %s does not open a dataset for administrators',
  async (role) => {
    const { headers } = signIn(role)
    for (const [path, body] of dataRequests('private'))
      expect([path, (await request(path, headers, body)).status]).toEqual([path, 403])
    await expect(openSocket(`${url}/v1/socket/private`, headers)).rejects.toThrow('403')
  },
)

test('a contributor writes drafts and uploads, and changes nothing that is published', async () => {
  const contributor = clientWith({ token: tokenFor('contributor') })
  const published = () => client.fetch('*[_type == "article"]', {}, { perspective: 'published' })
  const before = await published()
  await contributor.action(action('edit', 'live', { patch: { set: { title: 'Mine' } } }))
  await contributor.create({ _id: 'drafts.idea', _type: 'article' })
  await contributor.action(action('discard', 'idea'))
  const asset = await contributor.assets.upload('file', Buffer.from('notes'))

  for (const name of ['publish', 'unpublish', 'delete']) {
    expect(
      await refusalOf(contributor.action(action(name, 'live', { includeDrafts: ['drafts.live'] }))),
    ).toBe(FORBIDDEN)
  }
  for (const mutation of [
    { create: { _type: 'article' } },
    { create: { _id: 'versions.r.live', _type: 'article' } },
    { createOrReplace: { _id: 'live', _type: 'article' } },
    { createIfNotExists: { _id: 'other', _type: 'article' } },
    { patch: { id: 'live', set: { title: 'Mine' } } },
    { patch: { query: '*', set: { title: 'Mine' } } },
    { delete: { id: 'live' } },
    { delete: { id: asset._id } },
    { delete: { query: '*[_type == "article"]' } },
    { delete: { id: 'drafts.live', purge: true } },
  ]) {
    expect(await refusalOf(contributor.mutate([mutation]))).toBe(FORBIDDEN)
  }
  expect(await published()).toEqual(before)
  expect((await client.getDocument('drafts.live')).title).toBe('Mine')
})

test('a viewer reads drafts and writes nothing', async () => {
  const viewer = clientWith({ token: tokenFor('viewer') })
  expect(await viewer.fetch('*[_id == "drafts.live"]._id')).toEqual(['drafts.live'])
  expect(await refusalOf(viewer.create({ _id: 'drafts.', _type: 'note' }))).toBe(FORBIDDEN)
  expect(await refusalOf(viewer.action(action('discard', 'live')))).toBe(FORBIDDEN)
  expect(await refusalOf(viewer.assets.upload('file', Buffer.from('text')))).toBe(FORBIDDEN)
})

test('sales changes the open fields of a lead, and nothing else anywhere', async () => {
  const sales = clientWith({ token: tokenFor('sales') })
  const leads = sales.withConfig({ dataset: 'private' })
  const lead = { _id: 'lead', _type: 'lead', name: 'Ada', status: 'new' }
  await client.withConfig({ dataset: 'private' }).create(lead)
  await leads.patch('lead').set({ status: 'closed' }).commit()
  for (const mutation of [
    { delete: { id: 'lead' } },
    { delete: { id: 'lead', purge: true } },
    { delete: { query: '*' } },
    { patch: { id: 'lead', unset: ['name'] } },
    { patch: { query: '*', set: { status: 'new', name: '' } } },
    { createOrReplace: { _id: 'lead', _type: 'lead' } },
    { create: { _type: 'lead' } },
    { create: { _id: 'drafts.lead', _type: 'lead' } },
  ]) {
    expect(await refusalOf(leads.mutate([mutation]))).toBe(FORBIDDEN)
  }
  expect(await refusalOf(leads.action(action('unpublish', 'lead')))).toBe(FORBIDDEN)
  expect(await leads.fetch('*')).toMatchObject([{ ...lead, status: 'closed' }])

  for (const id of ['live', 'drafts.live'])
    expect(await refusalOf(sales.patch(id).set({ status: 'x' }).commit())).toBe(FORBIDDEN)
  for (const each of [sales, leads])
    expect(await refusalOf(each.assets.upload('file', Buffer.from('text')))).toBe(FORBIDDEN)
  expect((await request('/people', signIn('sales').headers)).status).toBe(403)
})

test('an editor publishes', async () => {
  await client.create({ _id: 'drafts.news', _type: 'news' })
  await clientWith({ token: tokenFor('editor') }).action(action('publish', 'news'))
  expect(await client.getDocument('news')).toBeDefined()
})

test("a cookie writes and opens sockets only from one of the site's pages", async () => {
  const { headers } = signIn('editor')
  for (const Origin of [
    undefined,
    'null',
    'https://other.example',
    'http://127.0.0.1:1',
    `${headers.Origin}.other.example`,
  ]) {
    const foreign = { Cookie: headers.Cookie, ...(Origin && { Origin }) }
    for (const path of ['/data/mutate/production', '/assets/files/production', '/auth/logout']) {
      const response = await request(path, foreign, write)
      expect([response.status, response.headers.get('Access-Control-Allow-Origin')]).toEqual([
        403,
        null,
      ])
    }
    await expect(openSocket(`${url}/v1/streams`, foreign)).rejects.toThrow('403')
  }
  expect((await request('/data/mutate/production', headers, write)).status).toBe(200)
})

const endings = {
  'signing out': () => {
    const { headers } = signIn('editor')
    return [headers, () => request('/auth/logout', headers, {})]
  },
  'removing the person': () => {
    const { headers, user } = signIn('editor')
    return [headers, () => lake.users.remove(user.email)]
  },
  'a session running out': () => {
    const { headers, user } = signIn('editor')
    return [
      headers,
      () => lake.database.run('UPDATE sessions SET expires_at = 0 WHERE user_id = ?', user.id),
    ]
  },
  'revoking the token': () => [
    { Authorization: `Bearer ${lake.tokens.create('brief', 'editor')}` },
    () => lake.tokens.revoke('brief'),
  ],
}

test.each(Object.keys(endings))(
  '%s ends open streams and sockets, which hear nothing more',
  async (name) => {
    const [headers, end] = endings[name]()
    const paths = ['/data/listen/production?query=*', '/data/live/events/production']
    const streams = await Promise.all(
      paths.map(async (path) => readEvents(await request(path, headers))),
    )
    const carrier = await openSocket(`${url}/v1/streams`, headers)
    const presence = await openSocket(`${url}/v1/socket/production`, headers)
    carrier.send({ open: 1, url: `${url}/v1${paths[0]}` })
    await Promise.all([...streams, carrier.inbox].map((inbox) => inbox.atLeast(1)))

    await end()
    await client.create({ _type: 'note' })

    for (const stream of streams) {
      expect(await stream.ended()).toBe(true)
      expect(stream.items.map(({ event }) => event)).toEqual(['welcome', 'disconnect'])
    }
    expect([await carrier.inbox.ended(), await presence.inbox.ended()]).toEqual([4001, 4001])
    expect(carrier.inbox.items.flatMap(({ event }) => event ?? [])).toEqual(['welcome'])
    expect((await request('/data/doc/production/live', headers)).status).toBe(401)
  },
)

test('an idle stream ends too when its token is revoked', async () => {
  const [headers, revoke] = endings['revoking the token']()
  const stream = readEvents(await request('/data/listen/production?query=*', headers))
  await stream.atLeast(1)
  revoke()
  expect(await stream.ended()).toBe(true)
})

test.each(['data/mutate', 'assets/files'])(
  'a body that outlasts its token is refused at %s',
  async (path) => {
    const [headers, revoke] = endings['revoking the token']()
    expect(
      await postSlowly(`${url}/v1/${path}/production`, headers, JSON.stringify(write), revoke),
    ).toBe(401)
  },
)

test("one person's preferences are not another's", async () => {
  const [ada, ben] = [signIn('viewer'), signIn('viewer')]
  await request('/users/me/keyvalue', ada.headers, [{ key: 'order', value: { by: 'date' } }], 'PUT')
  const read = async ({ headers }) => (await request('/users/me/keyvalue/order', headers)).json()
  expect(await read(ada)).toEqual([{ key: 'order', value: { by: 'date' } }])
  expect(await read(ben)).toEqual([{ key: 'order', value: null }])
})

test('history can still name someone who was removed, without their address', async () => {
  const { user } = signIn('editor')
  lake.users.remove(user.email)
  expect(await client.users.getById(user.id)).toEqual({ id: user.id, displayName: user.name })
})
