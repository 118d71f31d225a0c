import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { PASSWORD } from '../support/site'
import { emptySite, emptyStore, refusal, succeed } from './support'

const post = (address, fields) =>
  fetch(address, {
    method: 'POST',
    redirect: 'manual',
    headers: { Origin: new URL(address).origin },
    body: new URLSearchParams(fields),
  })

test('an owner adds, lists, resets and removes staff while the store is served', async () => {
  const { site, url, origin } = await emptyStore()
  site.env.SITE_URL = origin
  const signIn = (password) => post(`${url}/auth/sign-in`, { email: 'ada@example.com', password })
  const add = ['user', 'add', ' Ada@Example.COM ', '--role', 'Editor', '--name', 'Ada Łoś']

  expect(await succeed(site, [...add, '--password-stdin'], { input: `${PASSWORD}\r\n` })).toBe(
    'Added ada@example.com as editor.\n',
  )
  const Cookie = (await signIn(PASSWORD)).headers.getSetCookie()[0].replace(/;.*/, '')
  const me = async () => (await fetch(`${url}/v1/users/me`, { headers: { Cookie } })).json()
  expect(await me()).toMatchObject({ name: 'Ada Łoś', role: 'editor' })
  expect(await succeed(site, ['user', 'list'])).toBe('ada@example.com  editor  Ada Łoś\n')

  const link = (await succeed(site, ['user', 'reset', 'ADA@example.com'])).trim().split('\n').at(-1)
  expect(await me()).toEqual({})
  expect((await signIn(PASSWORD)).status).toBe(401)
  expect((await post(link, { password: 'a new long password' })).status).toBe(303)
  expect((await signIn('a new long password')).status).toBe(303)

  await succeed(site, ['user', 'remove', 'ada@example.com'])
  expect((await signIn('a new long password')).status).toBe(401)
})

test('in a mistyped DATA_DIR, a list or a removal names the folder and makes no store', async () => {
  const site = await emptySite()
  for (const family of ['user', 'token']) {
    expect(await site.cli([family, 'list'])).toEqual({
      code: 0,
      stdout: '',
      stderr: expect.stringContaining(site.dataDir),
    })
  }
  for (const command of ['user reset a@example.com', 'user remove a@example.com', 'token revoke a'])
    expect(await refusal(site, command.split(' '))).toContain('There is no store')
  expect(existsSync(site.dataDir)).toBe(false)
})

test('a mistake about an account is named, and changes nothing', async () => {
  const site = await emptySite()
  const add = (email, ...more) => ['user', 'add', email, '--role', ...more]
  expect(await succeed(site, add('ada@example.com', 'administrator'))).toContain('/auth/welcome')
  for (const [args, words] of [
    [add('ADA@example.com', 'viewer'), /already/],
    [add('ada', 'viewer'), /"ada" is not an email address/],
    [add('bob@firm', 'viewer'), /no ending such as .com/],
    [add('bob@example.com', 'boss'), /administrator, editor, contributor, viewer/],
    [add('bob@example.com', 'viewer', '--password-stdin'), /at least 12 characters/],
    [['user', 'remove', 'ada@example.com'], /administrator/],
    [['user', 'reset', 'bob@example.com'], /no account for bob@example.com/],
  ]) {
    expect(await refusal(site, args, { input: 'short' })).toMatch(words)
  }
  const withPassword = add('bob@example.com', 'viewer', '--password-stdin')
  expect(await refusal(site, withPassword, { input: 'password1234\n' })).toMatch(/a common one/)
  expect(await succeed(site, ['user', 'list'])).toMatch(/^ada@example.com +administrator .*\n$/)
})

test('a token is printed alone, works in its role, and ends when it is revoked', async () => {
  const { site, client } = await emptyStore()
  const printed = await succeed(site, ['token', 'create', 'reports', '--role', 'viewer'])
  expect(printed).toMatch(/^sk\S+\n$/)
  const viewer = client.withConfig({ token: printed.trim() })
  expect(await viewer.fetch('count(*)')).toBe(0)
  await expect(viewer.create({ _type: 'note' })).rejects.toMatchObject({ statusCode: 403 })

  const list = await succeed(site, ['token', 'list'])
  expect(list).toMatch(/^reports +viewer /)
  expect(list).not.toContain(printed.trim())
  expect(await refusal(site, ['token', 'create', 'Reports', '--role', 'editor'])).toMatch(/already/)

  await succeed(site, ['token', 'revoke', 'reports'])
  await expect(viewer.fetch('count(*)')).rejects.toMatchObject({ statusCode: 401 })
})

test('`user reset` lets in an owner who has lost their phone and their codes', async () => {
  const { site, lake, origin } = await emptyStore()
  site.env.SITE_URL = origin
  const { id } = lake.users.add({ email: 'ada@example.com', role: 'administrator' })
  lake.factors.add(id, { id: 'lost', kind: 'passkey', name: 'Phone', key: '', counter: 0 })
  const said = await succeed(site, ['user', 'reset', 'ada@example.com'])
  expect(said).toContain('authenticator app and recovery codes are removed')
  const answer = await post(said.trim().split('\n').at(-1), { password: PASSWORD })
  expect(answer.headers.get('Location')).toBe('/studio')
})

test('`activity` prints what commands did, as text or JSON, without their secrets', async () => {
  const site = await emptySite()
  expect(await refusal(site, ['activity'])).toContain('There is no store')
  const token = (await succeed(site, ['token', 'create', 'crm', '--role', 'sales'])).trim()
  for (const command of [
    'user add ada@example.com --role editor',
    'user remove ada@example.com',
    'token revoke crm',
    'leads export leads.csv',
    'backup first.tar.gz',
    'backup second.tar.gz',
    'restore second.tar.gz',
  ]) {
    await succeed(site, command.split(' '))
  }
  const [text, json] = await Promise.all(
    [[], ['--json']].map((flags) => succeed(site, ['activity', ...flags])),
  )
  expect(JSON.parse(json).map(({ event }) => event)).toEqual([
    ...['token.made', 'people.added', 'people.removed', 'token.revoked'],
    ...['leads.exported', 'backup.made', 'backup.made', 'backup.restored'],
  ])
  expect(text).toMatch(/^\d{4}-\S+Z +- +A command on the server: Made the token “crm” as sales\n/)
  expect(text + json).not.toContain(token)
})
