// Chromium's virtual authenticator, against the built site.
import axe from 'axe-core'
import type { Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { openOffice } from '../studio/office'
import { addAuthenticator, appCode } from '../support/authenticator'
import { PASSWORD } from '../support/site'

const office = openOffice()
const EMAIL = 'olive@example.com'

const press = (page: Page, name: string) =>
  page.getByRole('button', { name }).or(page.getByRole('link', { name })).click()

async function expectPage(page: Page, name: string) {
  await page.getByRole('heading', { name, level: 1 }).waitFor()
  await page.evaluate(axe.source)
  const { violations } = await page.evaluate(() => (window as any).axe.run())
  expect(violations.map(({ id, nodes }) => [name, id, nodes[0].html])).toEqual([])
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360)
}

async function withPassword(page: Page, email: string) {
  await page.getByLabel('Email address').fill(email)
  await page.getByLabel('Password').fill(PASSWORD)
  await page.keyboard.press('Enter')
  await expectPage(page, 'One more step')
}

async function newPhone() {
  const visitor = await office.visitor({ viewport: { width: 360, height: 740 } })
  // These tests end where the Studio begins, and it takes long to load.
  await visitor.context.route('**/_next/**', (route) => route.abort())
  const me = async () => (await visitor.context.request.get('/lake/v1/users/me')).json()
  const signOut = async () => {
    await visitor.page.goto('/lake/auth/account')
    await press(visitor.page, 'Sign out')
    await expectPage(visitor.page, 'Sign in')
  }
  return { ...visitor, me, signOut, device: await addAuthenticator(visitor.page) }
}

test('the first owner adds a passkey, signs in with it, loses it and recovers', async () => {
  const { page, problems, me, signOut, device } = await newPhone()
  await page.goto(office.site.setupLink!)
  await expectPage(page, 'Set up your account')
  await page.getByLabel('Email address').fill(EMAIL)
  await page.getByLabel('Password').fill(PASSWORD)
  const masked = page.locator('[type=password][autocomplete=new-password]')
  expect(await masked.inputValue()).toBe(PASSWORD)
  await page.getByRole('button').dblclick()
  await expectPage(page, 'Set up two-factor authentication')
  await page.getByLabel('A name to know it by').fill('Old <phone>')
  await press(page, 'Add a passkey')
  await expectPage(page, 'Keep these recovery codes')
  await page.reload()
  const codes = await page.getByRole('listitem').allInnerTexts()
  await press(page, 'I have kept them')
  await page.waitForURL('**/studio')

  await signOut()
  const [sent] = await Promise.all([
    page.waitForRequest('**/sign-in'),
    press(page, 'Use a passkey'),
  ])
  await page.waitForURL('**/studio')
  expect(await me()).toMatchObject({ email: EMAIL })
  const again = { method: 'POST', body: sent.postData(), headers: { Origin: office.site.url } }
  expect((await office.site.fetch('/lake/auth/sign-in', again)).status).toBe(401)

  await signOut()
  await withPassword(page, EMAIL)
  expect(await me()).toEqual({})
  await press(page, 'Use a passkey')
  await page.waitForURL('**/studio')

  await signOut()
  await device.lose()
  await withPassword(page, EMAIL)
  await press(page, 'Use a passkey')
  await page.getByRole('alert').getByText('No passkey was used').waitFor()
  await press(page, 'Use a recovery code')
  await page.getByLabel('Recovery code').fill(codes[3])
  await page.getByRole('button', { name: 'Continue' }).dblclick()
  await expectPage(page, 'Your account')
  await press(page, 'Add a passkey or an app')
  await press(page, 'Add a passkey')
  await page.getByText('Two-factor authentication is saved').waitFor()
  await press(page, 'Remove: Passkey: Old <phone>')
  await expectPage(page, 'Remove the passkey “Old <phone>”?')
  await press(page, 'Remove it')
  await signOut()
  await press(page, 'Use a passkey')
  await page.waitForURL('**/studio')
  expect(problems).toEqual([])
})

test('a passkey opens only its own account, only with its PIN, and not once removed', async () => {
  const [ben, eve] = await Promise.all(
    ['Ben', 'Eve'].map((name) => office.site.addUser('editor', name)),
  )
  const { page, me, signOut, device, problems } = await newPhone()
  const enrol = async ({ email }) => {
    await page.goto('/lake/auth/add-step')
    await page.getByLabel('Email address').fill(email)
    await page.getByLabel('Password').fill(PASSWORD)
    await page.keyboard.press('Enter')
  }
  await enrol(ben)
  await press(page, 'Set up an app')
  await expectPage(page, 'Set up your app')
  await page.getByRole('textbox').fill(appCode(await page.locator('#key').innerText()))
  await press(page, 'Add the app')
  await press(page, 'I have kept them')
  await signOut()
  await enrol(eve)
  await press(page, 'Add a passkey')
  await press(page, 'I have kept them')
  await signOut()

  // Eve knows Ben's password, and sends her own passkey's answer as his second factor.
  await withPassword(page, ben.email)
  await page.goto('/lake/auth/sign-in')
  await page.locator('[data-passkey]').evaluate((form: any) => (form.action = 'second-step'))
  await press(page, 'Use a passkey')
  await page.getByText('That passkey did not work').waitFor()

  await page.goto('/lake/auth/sign-in')
  await device.setVerified(false)
  await page.route('**/sign-in-options', async (route) => {
    const json = { ...(await (await route.fetch()).json()), userVerification: 'discouraged' }
    const [id] = await device.ids()
    await route.fulfill({ json: { ...json, allowCredentials: [{ id, type: 'public-key' }] } })
  })
  await press(page, 'Use a passkey')
  await page.getByText('That passkey did not work').waitFor()
  await page.unroute('**/sign-in-options')

  await device.setVerified(true)
  await office.site.cli(['user', 'reset', eve.email])
  await page.goto('/lake/auth/sign-in')
  await press(page, 'Use a passkey')
  await page.getByText('That passkey did not work').waitFor()
  expect([await me(), problems]).toEqual([{}, []])
})
