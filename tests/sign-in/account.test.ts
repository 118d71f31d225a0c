import { expect, test } from 'vitest'
import { readEvents } from '@/lake/testing/events'
import { appCode } from '../support/authenticator'
import { ada, NEW_PASSWORD, pass, storeWithAda } from './support'

const FIREFOX = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:140.0) Gecko/20100101 Firefox/140.0'

test('a password is changed with the current one, which ends other sessions and is mailed', async () => {
  const t = await storeWithAda()
  const [desk, phone] = [await t.signedIn(), await t.signedIn()]
  const change = (current, password) => desk.open('password', { current, password })
  expect((await change('wrong', NEW_PASSWORD)).status).toBe(401)
  for (const [password, advice] of [
    ['password1234', 'a common one'],
    ['Northwind2026!', 'words about this site'],
    ['AdaLovelace1815', 'your name'],
    ['short', 'at least 12'],
    [ada.password, 'a different one'],
  ]) {
    expect(await change(ada.password, password)).toMatchObject({
      status: 400,
      text: expect.stringContaining(advice),
    })
  }
  expect([t.mails, await phone.isSignedIn()]).toEqual([[], true])

  const long = `${NEW_PASSWORD} `.repeat(4) + 'É'
  expect((await change(ada.password, long)).text).toContain('Your password is changed')
  expect([await desk.isSignedIn(), await phone.isSignedIn()]).toEqual([true, false])
  for (const near of [ada.password, long.slice(0, -1), long.toUpperCase()])
    expect((await phone.signIn(near)).status).toBe(401)
  expect((await phone.signIn(long)).at).toBe('/studio')
  expect(t.subjects()).toEqual(['Your password was changed'])
})

test('a common password is refused at a link', async () => {
  const t = await storeWithAda()
  const link = t.lake.links.forUser(t.user)
  expect((await t.newBrowser().open(link, { password: 'Password1234' })).status).toBe(400)
})

test('a name is changed, and stays text', async () => {
  const t = await storeWithAda()
  const desk = await t.signedIn()
  expect((await desk.open('account', { name: ' ' })).status).toBe(400)
  const { text } = await desk.open('account', { name: ' Ada\n<b>K</b> ' })
  expect(text).toContain('value="Ada &lt;b&gt;K&lt;/b&gt;"')
  expect(await (await desk.api('/users/me')).json()).toMatchObject({ name: 'Ada <b>K</b>' })
})

test('someone sees their sessions and ends one, and cannot end a colleague’s', async () => {
  const t = await storeWithAda()
  const phone = await t.signedIn({ 'User-Agent': FIREFOX, 'X-Test-Address': '192.0.2.7' })
  const stream = readEvents(await phone.api('/data/listen/production?query=*'))
  const desk = await t.signedIn()
  const { text } = await desk.open('account')
  expect(text).toMatch(/Firefox on Windows.*?from 192.0.2.7/)

  const colleague = t.signIn('editor')
  await desk.open(`end-sign-in?id=${t.lake.sessions.of(colleague.user.id)[0].id}`, {})
  expect((await t.request('/auth/id', colleague.headers)).status).toBe(200)
  expect(await phone.isSignedIn()).toBe(true)

  await desk.open(/end-sign-in\?id=\w+/.exec(text)[0], {})
  expect([await phone.isSignedIn(), await stream.ended()]).toEqual([false, true])
  const stolen = { ...desk.headers() }
  await desk.open('sign-out', {})
  expect((await t.request('/auth/id', stolen)).status).toBe(401)
})

test('a sensitive change needs a full sign-in within ten minutes, which gets a new cookie', async () => {
  const t = await storeWithAda()
  const desk = await t.signedIn()
  const { key } = await desk.addApp()
  const [{ id }] = t.lake.factors.of(t.user.id)
  const before = { headers: desk.headers(), pass: await (await desk.api('/auth/pass')).json() }
  pass(11)

  for (const page of ['password', 'add-app', 'add-step', 'new-codes', 'end-sign-in'])
    expect((await desk.open(page, {})).text).toContain('Confirm that it is you')
  for (const [path, body, method] of [
    ['/people', { email: 'eve@example.com', role: 'administrator' }],
    [`/people/${t.user.id}`, { email: 'eve@example.com' }, 'PATCH'],
    [`/people/${t.user.id}/reset`, {}],
    [`/people/${t.user.id}/second-step`, undefined, 'DELETE'],
  ]) {
    expect(await (await desk.api(path, body, method)).json()).toMatchObject({ needsProof: true })
  }
  const asked = await desk.open(`remove-step?id=${id}`, {})
  const second = await desk.open(asked.url, ada)
  expect([second.at, (await desk.open('new-codes')).at]).toEqual(['second-step', 'sign-in'])
  const back = await desk.open(second.url, { code: appCode(key) })
  expect([back.at, t.lake.factors.has(t.user.id)]).toEqual(['remove-step', true])
  expect(back.text).toContain('Nothing has been changed yet')
  expect((await t.request('/auth/id', before.headers)).status).toBe(401)
  expect(await (await desk.api('/auth/pass')).json()).toEqual(before.pass)

  await desk.open(back.url, {})
  expect(t.lake.factors.has(t.user.id)).toBe(false)
  expect(t.subjects().at(-1)).toBe('The authenticator app was removed')
})

test('a session expires after an idle hour, however much its pages poll', async () => {
  const t = await storeWithAda()
  const [idle, busy] = [await t.signedIn(), await t.signedIn()]
  const { pass: preview } = await (await idle.api('/auth/pass')).json()
  pass(59)
  await busy.api('/auth/keep-alive', {})
  for (const path of ['/users/me', '/data/query/production?query=*'])
    expect((await idle.api(path)).status).toBe(200)
  pass(2)
  expect(await (await idle.api('/auth/keep-alive', {})).json()).toMatchObject({ isExpired: true })
  await idle.expectShutOut()
  expect(await (await t.request(`/auth/pass/${preview}`, t.admin)).json()).toEqual({
    isValid: false,
  })
  expect(await busy.isSignedIn()).toBe(true)
})

test('a session expires after 24 hours, however busy', async () => {
  const busy = await (await storeWithAda()).signedIn()
  const statuses = []
  for (let turn = 0; turn < 29; turn++) {
    pass(50)
    statuses.push((await busy.api('/auth/keep-alive', {})).status)
  }
  expect(statuses).toEqual([...Array(28).fill(200), 401])
})

test('a person has twenty sessions at most, and an administrator can end them all', async () => {
  const t = await storeWithAda()
  const secrets = Array.from({ length: 21 }, () => (pass(1), t.lake.sessions.start(t.user.id)))
  const live = () => secrets.filter((secret) => t.lake.sessions.userOf(secret))
  expect(live()).toEqual(secrets.slice(1))
  await t.request(`/people/${t.user.id}/sessions`, t.admin, undefined, 'DELETE')
  expect(live()).toEqual([])
})

test('a forgotten password gets one answer for anyone, and a short-lived link for its owner', async () => {
  const t = await storeWithAda()
  t.lake.users.add({ email: 'inv@example.com', role: 'editor' })
  const desk = await t.signedIn()
  const ask = async (email) => {
    const { status, text } = await t.newBrowser().open('forgot', { email })
    return [status, text]
  }
  for (const other of ['eve@example.com', 'inv@example.com'])
    expect(await ask(other)).toEqual(await ask('ADA@example.com'))
  for (let n = 0; n < 6; n++) await ask(ada.email)
  expect((await ask(ada.email))[0]).toBe(429)
  await t.logged()
  expect(t.mails.map(({ to }) => to.address)).toEqual(Array(3).fill(ada.email))
  expect([await desk.isSignedIn(), (await t.newBrowser().signIn()).at]).toEqual([true, '/studio'])

  const [link] = /http\S+/.exec(t.mails[0].text)
  pass(29)
  expect((await desk.open(link)).status).toBe(200)
  pass(2)
  expect((await desk.open(link, { password: NEW_PASSWORD })).status).toBe(410)
})

test('a password that an administrator has reset can be chosen through a mailed link too', async () => {
  const t = await storeWithAda()
  const { link } = await (await t.request(`/people/${t.user.id}/reset`, t.admin, {})).json()
  const browser = t.newBrowser()
  await browser.open('forgot', { email: ada.email })
  await expect.poll(() => t.mails.length).toBe(2)
  const [mailed] = /http\S+/.exec(t.mails[1].text)
  expect((await browser.open(mailed, { password: NEW_PASSWORD })).at).toBe('/studio')
  expect([(await fetch(link)).status, t.subjects().at(-1)]).toEqual([
    410,
    'Your password was reset',
  ])
})

test('a change of address is mailed to the old one, whose reset links end', async () => {
  const t = await storeWithAda()
  const link = t.lake.links.forForgottenPassword(t.user)
  await t.request(`/people/${t.user.id}`, t.admin, { email: 'new@example.com' }, 'PATCH')
  expect(t.mails).toMatchObject([{ to: { address: ada.email } }])
  expect((await fetch(link)).status).toBe(410)
})

test('a link is mailed only to the person that it is for', async () => {
  const t = await storeWithAda()
  const invite = { email: 'ben@example.com', role: 'sales' }
  const { person, link } = await (await t.request('/people', t.admin, invite)).json()
  const mail = (id, link) => t.request(`/people/${id}/mail-link`, t.admin, { link })
  expect([(await mail(t.user.id, link)).status, t.mails]).toEqual([410, []])
  await mail(person.id, link.replace(t.origin, 'https://other.example'))
  expect(t.mails).toMatchObject([
    { to: { address: invite.email }, text: expect.stringContaining(link) },
  ])
})

test('a page never leads to another site, and is framed only when the Studio asks again', async () => {
  const { newBrowser, url } = await storeWithAda()
  for (const then of ['//other.example', 'https://other.example', '../../x', 'a?\r\nb'])
    expect((await newBrowser().open(`sign-in?${new URLSearchParams({ then })}`, ada)).at).toBe(
      '/studio',
    )
  const policyOf = async (page) =>
    (await fetch(`${url}/auth/${page}`)).headers.get('Content-Security-Policy')
  expect(await policyOf('sign-in')).toContain("frame-ancestors 'none'")
  expect(await policyOf('sign-in?again=expired')).toContain("frame-ancestors 'self'")
})

test('a password still signs in years later', async () => {
  const { newBrowser } = await storeWithAda()
  pass(5 * 365 * 24 * 60)
  expect((await newBrowser().signIn()).at).toBe('/studio')
})
