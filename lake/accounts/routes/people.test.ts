import { expect, test } from 'vitest'
import { openSocket, readEvents } from '../../testing/events'
import { postSlowly } from '../../testing/requests'
import { lakeForTest } from '../../testing/test-lake'

async function office() {
  const t = await lakeForTest()
  const boss = t.signIn('administrator')
  const call = async (method, path, body?) => {
    const response = await t.request(`/people${path}`, boss.headers, body, method)
    return { status: response.status, ...(await response.json()) }
  }
  const redeem = (link) =>
    fetch(link, {
      method: 'POST',
      headers: { Origin: t.origin },
      body: new URLSearchParams({ password: 'four unrelated plain words' }),
      redirect: 'manual',
    })
  return { ...t, boss, call, redeem }
}

test('an administrator invites someone, who chooses a password by a link that works once', async () => {
  const { call, redeem } = await office()
  const { person, link } = await call('POST', '', {
    email: ' Ada@Example.com',
    name: 'Ada',
    role: 'editor',
  })
  const ada = { id: person.id, email: 'ada@example.com', name: 'Ada', role: 'editor' }
  const state = (isIn) => ({
    hasPassword: isIn,
    hasLink: !isIn,
    hasSecondStep: false,
    isSignedIn: isIn,
  })
  expect(person).toEqual({ ...ada, ...state(false) })
  expect((await redeem(link)).status).toBe(303)
  expect((await redeem(link)).status).toBe(410)
  expect((await call('GET', '')).people).toContainEqual({ ...ada, ...state(true) })
})

test('a bad invitation is refused with the reason, and adds nobody', async () => {
  const { call, boss } = await office()
  for (const [body, status, words] of [
    [{ email: 'ada', role: 'editor' }, 400, 'not an email address'],
    [{ email: 'bob@firm', role: 'editor' }, 400, 'no ending such as .com'],
    [{ email: 'bob@firm.', role: 'editor' }, 400, 'no ending such as .com'],
    [{ email: 'ada@example.com', role: 'owner' }, 400, 'not a role'],
    ...[
      'a@b..com',
      'a@.com',
      'a@b.com..',
      'a@.',
      'a@b.com/c',
      'a@b%2ecom',
      'a@xn--.com',
      'a@b@c',
    ].map((email) => [{ email, role: 'editor' }, 400, 'not an email address']),
    [{ role: 'editor' }, 400, 'body.email'],
    [{ email: boss.user.email.toUpperCase(), role: 'viewer' }, 409, 'already an account'],
  ]) {
    expect(await call('POST', '', body)).toMatchObject({
      status,
      message: expect.stringContaining(words),
    })
  }
  expect((await call('GET', '')).people).toHaveLength(1)
})

test('a new role applies to the next request of someone who is signed in', async () => {
  const { call, signIn, request } = await office()
  const { user, headers } = signIn('viewer')
  const write = () =>
    request('/data/mutate/production', headers, { mutations: [{ create: { _type: 'note' } }] })
  expect((await write()).status).toBe(403)
  expect((await call('PATCH', `/${user.id}`, { role: 'editor' })).person.role).toBe('editor')
  expect((await write()).status).toBe(200)
})

test('a demoted administrator loses what is open on the private dataset, and keeps the rest', async () => {
  const { call, signIn, request, url, client } = await office()
  const { user, headers } = signIn('administrator')
  const secret = readEvents(await request('/data/listen/private?query=*', headers))
  const content = readEvents(await request('/data/listen/production?query=*', headers))
  const presence = await openSocket(`${url}/v1/socket/private`, headers)
  await Promise.all([secret.atLeast(1), content.atLeast(1)])
  await call('PATCH', `/${user.id}`, { role: 'editor' })
  await client.withConfig({ dataset: 'private' }).create({ _type: 'note' })
  await client.create({ _type: 'note' })
  await secret.ended()
  expect(secret.items.map(({ event }) => event)).toEqual(['welcome', 'disconnect'])
  expect(await presence.inbox.ended()).toBe(4001)
  expect((await content.atLeast(2))[1].event).toBe('mutation')
})

test.each([
  ['POST', '/reset'],
  ['DELETE', ''],
])('%s /people/:id%s signs the person out everywhere', async (method, suffix) => {
  const { call, signIn, request, url } = await office()
  const { user, headers } = signIn('editor')
  const socket = await openSocket(`${url}/v1/streams`, headers)
  expect((await call(method, `/${user.id}${suffix}`)).status).toBe(200)
  expect((await request('/data/doc/production/a', headers)).status).toBe(401)
  expect(await socket.inbox.ended()).toBe(4001)
})

test('a reset replaces the earlier link, and removal ends the last one', async () => {
  const { call } = await office()
  const first = await call('POST', '', { email: 'ada@example.com', role: 'editor' })
  const second = await call('POST', `/${first.person.id}/reset`)
  expect((await fetch(first.link)).status).toBe(410)
  expect((await fetch(second.link)).status).toBe(200)
  await call('DELETE', `/${first.person.id}`)
  expect((await fetch(second.link)).status).toBe(410)
  expect((await call('DELETE', `/${first.person.id}`)).status).toBe(404)
})

test('the last administrator can be neither removed nor demoted', async () => {
  const { call, boss, signIn } = await office()
  const refused = { status: 409, message: expect.stringContaining('last administrator') }
  expect(await call('DELETE', `/${boss.user.id}`)).toMatchObject(refused)
  expect(await call('PATCH', `/${boss.user.id}`, { role: 'editor' })).toMatchObject(refused)
  signIn('administrator')
  expect((await call('PATCH', `/${boss.user.id}`, { role: 'editor' })).status).toBe(200)
})

test('an administrator counts only once they have chosen a password', async () => {
  const { call, boss, redeem } = await office()
  const invite = (email) => call('POST', '', { email, role: 'administrator' })
  const [mistyped, invited] = [await invite('ada@example.con'), await invite('ada@example.com')]
  const refused = { status: 409, message: expect.stringContaining('chosen a password') }
  expect(await call('DELETE', `/${boss.user.id}`)).toMatchObject(refused)
  expect(await call('PATCH', `/${boss.user.id}`, { role: 'editor' })).toMatchObject(refused)
  expect((await call('DELETE', `/${mistyped.person.id}`)).status).toBe(200)
  await redeem(invited.link)
  expect((await call('PATCH', `/${boss.user.id}`, { role: 'editor' })).status).toBe(200)
})

test('a name and an address can be corrected, and a refused change changes nothing', async () => {
  const { call, boss, signIn, request } = await office()
  const { user, headers } = signIn('viewer')
  const edit = (body) => call('PATCH', `/${user.id}`, body)
  const corrected = { name: 'Ada', email: 'ada@example.com', role: 'viewer' }
  expect((await edit({ name: ' Ada ', email: 'ADA@example.com' })).person).toMatchObject(corrected)
  expect((await edit({ email: corrected.email })).status).toBe(200)
  expect((await edit({ role: 'editor', email: boss.user.email })).status).toBe(409)
  for (const body of [{}, { email: 'ada' }]) expect((await edit(body)).status).toBe(400)
  expect(await (await request('/users/me', headers)).json()).toMatchObject(corrected)
})

test('nobody but an administrator on one of our pages manages people', async () => {
  const { request, signIn, boss, lake } = await office()
  const editor = signIn('editor')
  const before = lake.users.list()
  const body = { email: 'eve@example.com', role: 'administrator' }
  expect((await request('/people')).status).toBe(401)
  expect((await request('/people', editor.headers)).status).toBe(403)
  for (const [method, path] of [
    ['POST', '/people'],
    ['PATCH', `/people/${editor.user.id}`],
    ['POST', `/people/${editor.user.id}/reset`],
    ['DELETE', `/people/${editor.user.id}`],
  ]) {
    expect((await request(path, {}, body, method)).status).toBe(401)
    expect((await request(path, editor.headers, body, method)).status).toBe(403)
    expect((await request(path, { Cookie: boss.headers.Cookie }, body, method)).status).toBe(403)
  }
  expect(lake.users.list()).toEqual(before)
})

test('an invitation is refused if its sender is demoted while the body is being sent', async () => {
  const { url, signIn, lake } = await office()
  const { user, headers } = signIn('administrator')
  const body = JSON.stringify({ email: 'eve@example.com', role: 'administrator' })
  const demote = () => lake.users.setRole(user.email, 'viewer')
  expect(await postSlowly(`${url}/v1/people`, headers, body, demote)).toBe(403)
})
