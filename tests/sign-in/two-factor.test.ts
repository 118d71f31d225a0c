import { expect, test } from 'vitest'
import { CodeThrottle } from '@/lake/accounts/rate-limits'
import { appCode } from '../support/authenticator'
import { ada, NEW_PASSWORD, pass, storeWithAda } from './support'

async function adaWithApp() {
  const t = await storeWithAda()
  const desk = await t.signedIn()
  return { ...t, desk, ...(await desk.addApp()) }
}

test('an app is added only with a right code, which ends sessions made without it', async () => {
  const t = await storeWithAda()
  const [desk, phone] = [await t.signedIn(), await t.signedIn()]
  const first = await desk.open('add-app')
  expect(first.text).toMatch(/otpauth:\/\/totp\/.*secret=[A-Z2-7]{32}/)
  const wrong = await desk.open('add-app', { code: '12345' })
  expect([wrong.status, t.lake.factors.has(t.user.id)]).toEqual([400, false])
  const keyOf = ({ text }) => /id="key">([^<]+)/.exec(text)[1]
  expect(keyOf(wrong)).toBe(keyOf(first))
  expect(keyOf(await phone.open('add-app'))).not.toBe(keyOf(first))

  const { codes } = await desk.addApp()
  expect(new Set(codes).size).toBe(10)
  expect([await desk.isSignedIn(), await phone.isSignedIn()]).toEqual([true, false])
  expect((await desk.open('recovery-codes')).at).toBe('account')
  expect(t.subjects()).toEqual(['An authenticator app was added'])
})

test('a password alone, or a half-finished sign-in, opens nothing', async () => {
  const { newBrowser, lake, user } = await adaWithApp()
  const thief = newBrowser()
  expect((await thief.signIn()).at).toBe('second-step')
  await thief.expectShutOut()
  for (const page of ['add-app', 'add-step', 'add-step-options', 'recovery-codes'])
    expect((await thief.open(page, {})).at).toBe('sign-in')
  expect((await thief.open('second-step', { passkey: '{"id":"x"}' })).status).toBe(401)
  expect((await thief.open('second-step', {})).status).toBe(401)
  await thief.expectShutOut()
  expect(lake.sessions.of(user.id)).toHaveLength(1)
})

test('a code works once, however it is typed, and only near its time', async () => {
  const { newBrowser, key } = await adaWithApp()
  pass(5)
  const [one, other] = [newBrowser(), newBrowser()]
  await Promise.all([one.signIn(), other.signIn()])
  for (const steps of [-3, 3])
    expect((await one.open('second-step', { code: appCode(key, steps) })).status).toBe(401)
  const code = appCode(key)
  const wide = code.replace(/\d/g, (digit) => String.fromCharCode(0xff10 + Number(digit)))
  const answers = await Promise.all([
    one.open('second-step', { code: ` ${code.slice(0, 3)} ${code.slice(3)}\n` }),
    other.open('second-step', { code: wide }),
  ])
  expect(answers.map(({ at }) => at).sort()).toEqual(['/studio', 'second-step'])
  expect(answers.find(({ status }) => status === 401).text).toContain('has been used')
})

test('guesses at a code are cut off from any address, and a recovery code still works', async () => {
  const t = await adaWithApp()
  const statuses = []
  for (const address of ['a', 'b']) {
    const thief = t.newBrowser({ 'X-Test-Address': address })
    await thief.signIn()
    const guesses = [1, 2, 3, 4].map(() => thief.open('second-step', { code: '1234567' }))
    statuses.push(...(await Promise.all(guesses)).map(({ status }) => status))
  }
  expect(statuses.sort()).toEqual([...Array(5).fill(401), ...Array(3).fill(429)])
  expect(t.subjects().filter((subject) => subject.includes('wrong codes'))).toHaveLength(1)

  const owner = await t.signedIn()
  expect((await owner.open('second-step', { code: appCode(t.key, 1) })).status).toBe(429)
  expect((await owner.open('second-step', { code: t.codes[0] })).at).toBe('account')
})

test('patient guessing is cut off after twenty codes in a day', () => {
  const throttle = new CodeThrottle()
  const waits = Array.from({ length: 30 }, () => {
    throttle['soon'].forget(() => true)
    return throttle.wait('ada')?.words
  })
  expect(waits).toEqual([...Array(20).fill(undefined), ...Array(10).fill('tomorrow')])
})

test('someone who loses their phone gets in with a recovery code, once, and replaces it', async () => {
  const t = await adaWithApp()
  const laptop = await t.signedIn()
  const copied = ` ${t.codes[0].toUpperCase().replaceAll('-', ' ').replaceAll('O', '0')} `
  expect((await laptop.open('second-step', { code: copied })).text).toContain('9 left')
  const { key } = await laptop.addApp()
  expect([await laptop.isSignedIn(), await t.desk.isSignedIn()]).toEqual([true, false])
  expect((await t.logged()).at(-1)).toBe('Replaced their authenticator app')

  const later = await t.signedIn()
  for (const code of [t.codes[0], appCode(t.key, 1)])
    expect((await later.open('second-step', { code })).status).toBe(401)
  expect((await later.open('second-step', { code: appCode(key, 1) })).at).toBe('/studio')
  expect(t.subjects()).toContain('A recovery code was used')

  expect((await later.open('new-codes', {})).at).toBe('recovery-codes')
  expect((await (await t.signedIn()).open('second-step', { code: t.codes[1] })).status).toBe(401)
  const stored = JSON.stringify(t.lake.database.all('SELECT * FROM recovery_codes'))
  expect(stored).toMatch(/^\[(\{"user_id":"\w+","code_hash":"[\da-f]{64}"\},?){10}\]$/)
})

test('a reset link alone opens nothing and changes nothing', async () => {
  const t = await adaWithApp()
  const browser = t.newBrowser()
  await browser.open('forgot', { email: ada.email })
  await expect.poll(() => t.mails.length).toBe(2)
  const [link] = /http\S+/.exec(t.mails[1].text)

  expect((await browser.open(link, { password: NEW_PASSWORD })).at).toBe('second-step')
  await browser.expectShutOut()
  expect((await t.newBrowser().signIn(NEW_PASSWORD)).status).toBe(401)
  expect(await t.desk.isSignedIn()).toBe(true)

  expect((await browser.open('second-step', { code: appCode(t.key, 1) })).at).toBe('/studio')
  expect([await browser.isSignedIn(), await t.desk.isSignedIn()]).toEqual([true, false])
  expect((await t.newBrowser().signIn(NEW_PASSWORD)).at).toBe('second-step')
  expect((await browser.open(link)).status).toBe(410)
  expect(t.subjects().at(-1)).toBe('Your password was reset')
})

test('an administrator’s link keeps two-factor authentication, until they reset that too', async () => {
  const t = await adaWithApp()
  const halfway = await t.signedIn()
  const { link } = await (await t.request(`/people/${t.user.id}/reset`, t.admin, {})).json()
  expect((await halfway.open('second-step', { code: t.codes[0] })).at).toBe('sign-in')
  const browser = t.newBrowser()
  expect((await browser.open(link, { password: NEW_PASSWORD })).at).toBe('second-step')
  await browser.expectShutOut()

  await t.request(`/people/${t.user.id}/second-step`, t.admin, undefined, 'DELETE')
  expect((await browser.open(link, { password: NEW_PASSWORD })).at).toBe('/studio')
  expect(t.lake.factors.recoveryCodes.left(t.user.id)).toBe(0)
})

test('outside a trial, someone without a factor sets one up before they get in', async () => {
  const t = await storeWithAda('editor', { isTrial: false })
  const [owner, thief] = [t.newBrowser(), t.newBrowser()]
  for (const browser of [owner, thief]) {
    const page = await browser.signIn()
    expect([page.at, page.text.includes('Not now')]).toEqual(['add-step', false])
  }
  expect((await owner.open('recovery-codes', {})).at).toBe('add-step')
  await owner.expectShutOut()

  expect((await owner.addApp()).after.at).toBe('/studio')
  expect(await owner.isSignedIn()).toBe(true)
  for (const page of ['add-app', 'recovery-codes'])
    expect((await thief.open(page, {})).at).toBe('sign-in')
  await thief.expectShutOut()

  const [{ id }] = t.lake.factors.of(t.user.id)
  expect((await owner.open(`remove-step?id=${id}`, {})).text).toContain(
    'Add a new passkey or app before',
  )
  expect(t.lake.factors.has(t.user.id)).toBe(true)
  expect((await t.request('/people/policy', t.admin, { isSecondStepRequired: false })).status).toBe(
    404,
  )
})

test('a session from a trial or an earlier release counts as expired, and tokens go on working', async () => {
  const t = await storeWithAda('editor', { isTrial: false })
  const [desk, phone, copy] = [t.newBrowser(), t.newBrowser(), t.newBrowser()]
  for (const { cookies } of [desk, phone])
    cookies.set('lake_session', t.lake.sessions.start(t.user.id))
  copy.cookies.set('lake_session', desk.cookies.get('lake_session'))
  const { pass: preview } = t.lake.sessions.find(desk.cookies.get('lake_session'))
  const isPreviewOpen = async () =>
    (await t.client.request({ uri: `/auth/pass/${preview}` })).isValid

  await desk.expectShutOut()
  expect(await (await desk.api('/auth/keep-alive', {})).json()).toMatchObject({ isExpired: true })
  expect([(await desk.open('add-app')).at, await isPreviewOpen()]).toEqual(['sign-in', false])

  await desk.signIn()
  const key = /id="key">([^<]+)/.exec((await desk.open('add-app')).text)[1]
  await desk.open('add-app', { code: appCode(key) })
  expect([await phone.isSignedIn(), await copy.isSignedIn()]).toEqual([false, false])
  await desk.open('recovery-codes', {})
  expect([await desk.isSignedIn(), await isPreviewOpen()]).toEqual([true, true])
})

test('an administrator who resets their own factor is out until they have set up another', async () => {
  const t = await storeWithAda('administrator', { isTrial: false })
  const desk = await t.signedIn()
  await desk.addApp()
  expect((await desk.api(`/people/${t.user.id}/second-step`, undefined, 'DELETE')).status).toBe(200)
  await desk.expectShutOut()
  expect((await desk.open((await desk.open('add-step')).url, ada)).at).toBe('add-step')
  await desk.addApp()
  expect(await desk.isSignedIn()).toBe(true)
})
