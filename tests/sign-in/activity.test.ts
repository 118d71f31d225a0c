import { expect, test } from 'vitest'
import { COMMAND } from '@/lake'
import { appCode } from '../support/authenticator'
import { ada, storeWithAda } from './support'

test('the log has each sign-in and failure, with who, when and from where, and no secret', async () => {
  const t = await storeWithAda()
  const desk = t.newBrowser({ 'X-Test-Address': '192.0.2.7' })
  await desk.open('sign-in', { email: ada.password, password: 'x' })
  await desk.signIn('a wrong guess')
  await desk.signIn()
  const { key, codes } = await desk.addApp()
  await desk.api('/auth/logout', {})
  await desk.signIn()
  await desk.open('second-step', { code: '7654321' })
  await desk.open('second-step', { code: appCode(key, 1) })
  const { link } = await (
    await desk.api('/people', { email: 'b@example.com', role: 'sales' })
  ).json()
  await (await desk.api('/data/export/private')).text()

  expect(await t.logged()).toEqual([
    'Wrong password for an unknown account',
    'Wrong password for ada@example.com',
    'Signed in with a password',
    'Added an authenticator app',
    'Signed out',
    'Wrong app code for ada@example.com',
    'Signed in with a password and an app code',
    'Added b@example.com as sales',
    'Exported the leads',
  ])
  const { entries } = await (await desk.api('/activity')).json()
  expect(entries[0]).toMatchObject({
    event: 'leads.exported',
    at: expect.stringMatching(/^\d{4}-.*Z$/),
    actor: 'Ada Lovelace (ada@example.com)',
    actorId: t.user.id,
    address: '192.0.2.7',
  })
  const secrets = [ada.password, 'a wrong guess', key, codes[0], link.split('=')[1], '7654321']
  for (const secret of [...secrets, desk.cookies.get('lake_session')])
    expect(JSON.stringify(entries)).not.toContain(secret)
})

test('refusals are logged once a minute, without the address that was asked for', async () => {
  const t = await storeWithAda('editor')
  const desk = await t.signedIn()
  for (const id of ['lead.a', 'lead.b']) await desk.api(`/data/doc/private/${id}`)
  await desk.api('/activity')
  await t.request('/users/me', { Authorization: 'Bearer sk-old' })
  expect((await t.logged()).slice(1)).toEqual([
    'Was not allowed to open the leads',
    'Was not allowed to read the activity log',
    'Sent a token that is not valid',
  ])
})

test('a refused change, and a removed person’s sign-in, are logged in an owner’s words', async () => {
  const t = await storeWithAda('editor')
  const body = { mutations: [{ create: { _id: 'a', _type: 'note' } }] }
  for (const [role, path] of [
    ['contributor', '/data/mutate/production'],
    ['viewer', '/data/mutate/production'],
    ['viewer', '/assets/files/production'],
    ['sales', '/data/mutate/private'],
  ]) {
    await t.request(path, t.signIn(role).headers, body)
  }
  await t.request(`/people/${t.user.id}`, t.admin, undefined, 'DELETE')
  await t.signedIn()
  expect(await t.logged()).toEqual([
    'Was not allowed to publish, or to change what is published',
    'Was not allowed to change content',
    'Was not allowed to upload or change a file',
    'Was not allowed to make that change to the leads',
    'Removed ada@example.com',
    'Wrong password for ada@example.com, who was removed',
  ])
})

test('only an administrator reads the log, and nobody changes it', async () => {
  const t = await storeWithAda()
  await t.signedIn()
  const before = await t.logged()
  for (const method of ['POST', 'PUT', 'PATCH', 'DELETE'])
    for (const path of ['/activity', '/activity/1'])
      expect((await t.request(path, t.admin, {}, method)).status).toBe(404)
  for (const dataset of ['production', 'private'])
    await t.client.withConfig({ dataset }).mutate([{ delete: { query: '*', purge: true } }])
  expect(await t.logged()).toEqual(before)
  for (const role of ['editor', 'contributor', 'viewer', 'sales'])
    expect((await t.request('/activity', t.signIn(role).headers)).status).toBe(403)
})

test('an entry is one line, and the log is read in pages and by kind', async () => {
  const { lake, client } = await storeWithAda()
  lake.database.write(() => {
    for (let n = 0; n < 150; n++) lake.activity.record(COMMAND, 'content.published', `${n}`)
    lake.activity.record(COMMAND, 'token.made', 'a\r\n\u001b[2Jb\u202ec')
  })
  const read = (query) => client.request({ uri: `/activity?${query}` })
  expect((await read('groups=token,backup')).entries).toMatchObject([{ summary: 'a [2Jb c' }])
  const first = await read('groups=content')
  const rest = await read(`groups=content&before=${first.entries.at(-1).id}`)
  expect([first, rest].map(({ entries, hasMore }) => [entries.length, hasMore])).toEqual([
    [100, true],
    [50, false],
  ])
})

test('entries go after 400 days, and a flood of refusals pushes out no other', async () => {
  const { lake } = await storeWithAda()
  lake.database.write(() => {
    lake.activity.record(COMMAND, 'people.added', 'Kept')
    for (let n = 0; n < 20_010; n++) lake.activity.record(COMMAND, 'sign-in.refused', 'Guess')
  })
  const inDays = (days) => Date.now() + days * 86_400_000
  await lake.activity.removeOld(inDays(399))
  expect([lake.activity.list().length, lake.activity.list().at(-1).summary]).toEqual([
    20_001,
    'Kept',
  ])
  await lake.activity.removeOld(inDays(401))
  expect(lake.activity.list()).toEqual([])
})

test('a sign-in or a change that cannot be logged does not happen, and the error stays inside', async () => {
  const t = await storeWithAda()
  t.lake.database.run(
    "CREATE TRIGGER broken BEFORE INSERT ON activity BEGIN SELECT RAISE(ABORT, 'internals'); END",
  )
  const browser = t.newBrowser()
  const page = await browser.signIn()
  const removal = await t.request(`/people/${t.signIn('editor').user.id}`, t.admin, {}, 'DELETE')
  expect([page.status, removal.status]).toEqual([503, 503])
  expect(page.text + (await removal.text())).not.toContain('internals')
  expect([await browser.isSignedIn(), t.lake.users.list().length]).toEqual([false, 2])
  expect(t.errors.splice(0)).toHaveLength(2)
})
