import { expect, test } from 'vitest'
import { hashPassword } from '../passwords'
import { SignInThrottle } from '../rate-limits'
import { lakeForTest } from '../../testing/test-lake'
import { PasswordChecks } from './password-checks'

const ada = { name: 'Ada', email: 'ada@example.com', password: 'four unrelated plain wórds' }
const passwordHash = await hashPassword(ada.password)

async function site({ withAda = true } = {}) {
  const t = await lakeForTest()
  if (withAda) t.lake.users.add({ ...ada, role: 'editor', passwordHash })
  const submit = (address, fields, headers = {}) =>
    fetch(address, {
      method: 'POST',
      body: new URLSearchParams(fields),
      headers: { Origin: t.origin, ...headers },
      redirect: 'manual',
    })
  const whoIs = async (response) =>
    (
      await t.request('/users/me', {
        Cookie: response.headers.get('Set-Cookie')?.split(';')[0] ?? '',
      })
    ).json()
  return { ...t, submit, whoIs, form: `${t.url}/auth/sign-in` }
}

test('the set-up link makes the first administrator, once', async () => {
  const { lake, submit, whoIs, form } = await site({ withAda: false })
  expect(await (await fetch(form)).text()).toContain('Nobody has an account yet')
  const [replaced, link] = [lake.links.forSetup(), lake.links.forSetup()]
  expect([(await fetch(replaced)).status, (await fetch(link)).status]).toEqual([410, 200])

  const answers = await Promise.all([
    submit(link, ada),
    submit(link, { ...ada, email: 'eve@example.com' }),
  ])

  expect(answers.map(({ status }) => status).sort()).toEqual([303, 410])
  expect(await whoIs(answers.find(({ status }) => status === 303))).toMatchObject({
    name: 'Ada',
    role: 'administrator',
  })
  expect(lake.users.list()).toHaveLength(1)
  expect([(await fetch(link)).status, lake.links.forSetup()]).toEqual([410, undefined])
})

test('a short password leaves the link valid, and the typed fields come back escaped', async () => {
  const { lake, submit } = await site({ withAda: false })
  const link = lake.links.forSetup()
  const response = await submit(link, { ...ada, name: '"><script>', password: 'short' })
  const page = await response.text()
  expect(response.status).toBe(400)
  expect(page).toContain('at least 12 characters')
  expect(page).toContain('value="&quot;&gt;&lt;script&gt;"')
  expect((await fetch(link)).status).toBe(200)
})

test('a link expires', async () => {
  const { lake } = await site({ withAda: false })
  const link = lake.links.forSetup()
  lake.database.run('UPDATE links SET expires_at = ?', Date.now())
  expect((await fetch(link)).status).toBe(410)
})

test('someone signs in however their keyboard spells it, and returns to their page', async () => {
  const { submit, whoIs, form, origin } = await site()
  const typed = { email: ' ADA@example.com ', password: ada.password.normalize('NFD') }
  const response = await submit(`${form}?origin=${origin}/studio/structure`, typed)
  expect(response.headers.get('Location')).toBe(`${origin}/studio/structure`)
  expect(response.headers.get('Set-Cookie')).toMatch(/; Path=\/lake; HttpOnly; SameSite=Lax$/)
  expect(await whoIs(response)).toMatchObject({ email: ada.email, roles: [{ name: 'editor' }] })
})

test('signing in neither comes from another site nor leads to one', async () => {
  const { submit, form } = await site()
  expect((await submit(form, ada, { Origin: 'https://other.example' })).status).toBe(403)
  for (const target of ['https://other.example/', '//other.example']) {
    expect((await submit(`${form}?origin=${target}`, ada)).headers.get('Location')).toBe('/studio')
  }
})

test('a wrong password and an unknown address get the same answer', async () => {
  const { submit, whoIs, form } = await site()
  const [wrong, unknown] = [
    await submit(form, { ...ada, password: 'wrong' }),
    await submit(form, { ...ada, email: 'eve@example.com' }),
  ]
  expect([wrong.status, unknown.status, await whoIs(wrong)]).toEqual([401, 401, {}])
  expect((await unknown.text()).replace('eve@', 'ada@')).toBe(await wrong.text())
})

test('a burst of guesses is cut off, without locking the owner out elsewhere', async () => {
  const { submit, form } = await site()
  const guesses = await Promise.all(
    Array.from({ length: 12 }, () => submit(form, { ...ada, password: 'guess' })),
  )
  expect(guesses.map(({ status }) => status).sort()).toEqual([
    ...Array(8).fill(401),
    ...Array(4).fill(429),
  ])
  const locked = await submit(form, ada)
  expect([locked.status, locked.headers.get('Retry-After')]).toEqual([429, '900'])
  expect((await submit(form, ada, { 'X-Test-Address': 'home' })).status).toBe(303)
})

test('guesses beyond the queue are refused and not counted, and a colleague gets the next turn', async () => {
  const checks = new PasswordChecks()
  const finished = []
  // A stored hash names its own cost, and this one's is low.
  const check = async (address, email) => {
    const outcome = await checks.check(
      { caller: { address } },
      { email, password: 'guess' },
      'scrypt:16:8:1:salt:00',
    )
    finished.push(outcome.minutes ? `wait ${outcome.minutes}` : address)
  }
  const burst = (address) => Array.from({ length: 40 }, (_, n) => check(address, `person${n}`))
  await Promise.all([...burst('one'), ...burst('two'), check('office', ada.email)])
  expect(finished.slice(0, 34)).toEqual([
    ...Array(30).fill('wait 1'),
    'one',
    'one',
    'two',
    'office',
  ])

  await Promise.all(burst('two'))
  expect(finished.filter((each) => each === 'two')).toHaveLength(40)
})

test('a new password ends a lockout, wherever it was chosen', async () => {
  const { submit, form, lake } = await site()
  await Promise.all(Array.from({ length: 8 }, () => submit(form, { ...ada, password: 'guess' })))
  expect((await submit(form, ada)).status).toBe(429)
  const link = lake.links.forUser(lake.users.require(ada.email))
  expect((await submit(link, ada, { 'X-Test-Address': 'phone' })).status).toBe(303)
  expect((await submit(form, ada)).status).toBe(303)
})

test('a new password lifts the limits on its account and its address, and no others', () => {
  const throttle = new SignInThrottle()
  for (let n = 0; n < 100; n++) {
    for (const account of ['ada', 'bob']) throttle.admit(`address${n}`, account)
    for (const address of ['home', 'elsewhere']) throttle.admit(address, `person${n}`)
  }
  throttle.forget('home', 'ada')
  expect([
    throttle.admit('home', 'ada'),
    throttle.admit('home', 'bob'),
    throttle.admit('elsewhere', 'ada'),
  ]).toEqual([true, false, false])
})

test.each([
  ['ada@bücher.example', 'ada@xn--bcher-kva.example'],
  ['ada@XN--BCHER-KVA.example.', 'Ada@Bücher.example'],
  ['ada@example.com.', 'ada@example.com'],
  ['ada@example.com', 'ada@example.com.'],
  ['zoë@例え。jp', 'zoë@例え.jp'],
])('%s is found as %s', async (invited, email) => {
  const { lake } = await site({ withAda: false })
  const { id } = lake.users.add({ email: invited, role: 'editor' })
  expect(() => lake.users.add({ email, role: 'editor' })).toThrow('already an account')
  expect(lake.users.byEmail(email)?.id).toBe(id)
})

test('someone with an international address signs in, in a field that does not refuse it', async () => {
  const { submit, form, lake } = await site({ withAda: false })
  lake.users.add({ email: 'zoë@bücher.example.', role: 'editor', passwordHash })
  expect(await (await fetch(form)).text()).toMatch(/name="email"\s+type="text"/)
  expect((await submit(form, { ...ada, email: 'zoë@xn--bcher-kva.example' })).status).toBe(303)
})

test('guesses spread over accounts or addresses are limited too, and good sign-ins are not', () => {
  const admitted = (attempt) => {
    const throttle = new SignInThrottle()
    return Array.from({ length: 200 }, (_, n) => attempt(throttle, n)).filter(Boolean).length
  }
  expect(admitted((throttle, n) => throttle.admit('one', `person${n}`))).toBe(40)
  expect(admitted((throttle, n) => throttle.admit(`address${n}`, 'ada'))).toBe(100)
  expect(admitted((throttle, n) => throttle.admit(`2001:db8::${n}`, 'ada'))).toBe(8)
  expect(admitted((throttle, n) => throttle.admit(`2001:db8::${n}`, `person${n}`))).toBe(40)
  expect(
    admitted((throttle) => throttle.admit('one', 'ada') && !throttle.refund('one', 'ada')),
  ).toBe(200)
})

test('no password, session, link or token is stored as it is', async () => {
  const { lake, tokenFor, signIn } = await site()
  const { user, headers } = signIn('viewer')
  const token = tokenFor('viewer')
  const link = lake.links.forUser(lake.users.add({ email: 'new@example.com', role: 'viewer' }))
  const stored = JSON.stringify(
    ['users', 'sessions', 'links', 'tokens'].map((table) =>
      lake.database.all(`SELECT * FROM ${table}`),
    ),
  )
  expect(stored).toContain(user.id)
  for (const secret of [ada.password, token, headers.Cookie.split('=')[1], link.split('=')[1]])
    expect(stored).not.toContain(secret)
})
