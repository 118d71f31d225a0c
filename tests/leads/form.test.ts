import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import type { Browser, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { launchBrowser, newVisitor } from '../support/browser'
import { Site } from '../support/site'
import { leadFrom, leadsFrom, newAddress, whileStoreCannotWrite } from './submit'

let site: Site
let browser: Browser
beforeAll(async () => {
  ;[site, browser] = await Promise.all([Site.start({ LEAD_RATE_LIMIT: '0' }), launchBrowser()])
})
afterAll(() => Promise.all([browser.close(), site.remove()]))

const typing = () => ({
  name: 'Łukasz "Luke" Čech',
  email: newAddress(),
  company: 'A & B <Ltd>',
  phone: '555 0100',
  message: '\nTwo lines,\nand </textarea> too.',
})
type Typed = ReturnType<typeof typing>

const control = (page: Page, name: string) => page.locator(`form [name=${name}]`)
const send = (page: Page) => page.getByRole('button', { name: 'Send message' }).click()

async function fill(page: Page, typed: Partial<Typed>) {
  for (const [name, value] of Object.entries(typed)) await control(page, name).fill(value)
}

async function expectKept(page: Page, typed: Typed) {
  for (const [name, value] of Object.entries(typed))
    expect(await control(page, name).inputValue()).toBe(value)
}

async function openWithScript(path: string) {
  const visitor = await newVisitor(browser, site)
  await visitor.page.goto(path)
  await visitor.page.locator('form[novalidate]').waitFor()
  return visitor
}

test('a visitor without JavaScript can send a message, and sending it twice makes one lead', async () => {
  const { page } = await newVisitor(browser, site, {
    javaScriptEnabled: false,
    reducedMotion: 'reduce',
  })
  const typed = typing()
  for (const path of ['/services', '/contact']) {
    await page.goto(path)
    await fill(page, typed)
    const [answer] = await Promise.all([page.waitForResponse('/api/contact'), send(page)])
    expect(answer.status()).toBe(303)
    await page.waitForURL('/contact/sent')
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('Form Submitted')
  }
  expect(await leadFrom(site, typed.email)).toMatchObject({
    ...typed,
    message: typed.message.trim(),
    status: 'new',
    source: { page: '/services' },
  })
})

test('a visitor without JavaScript keeps their text through a field’s error and a store’s', async () => {
  const { page } = await newVisitor(browser, site, { javaScriptEnabled: false })
  const typed = typing()
  await page.goto('/contact')
  await fill(page, { ...typed, email: 'jane@example' })
  await send(page)
  await page.getByRole('heading', { name: 'Error in form' }).waitFor()
  expect(await page.locator('[aria-invalid]').getAttribute('name')).toBe('email')
  await expectKept(page, { ...typed, email: 'jane@example' })

  await fill(page, { email: typed.email })
  await whileStoreCannotWrite(site, async () => {
    await send(page)
    await page.getByRole('heading', { name: 'Oops. Something went wrong.' }).waitFor()
  })
  await expectKept(page, typed)
  await send(page)
  await page.waitForURL('/contact/sent')
  expect(await leadFrom(site, typed.email)).toMatchObject({
    status: 'new',
    source: { page: '/contact' },
  })
})

test('a visitor sees Oops with their text intact while the store cannot write, then sends again', async () => {
  const { page, problems } = await openWithScript('/contact')
  const typed = typing()
  await fill(page, typed)
  await whileStoreCannotWrite(site, async () => {
    await send(page)
    await page.getByText('Oops. Something went wrong.').waitFor()
  })
  expect(await page.getByText('Form Submitted').count()).toBe(0)
  await expectKept(page, typed)
  expect(await leadsFrom(site, typed.email)).toEqual([])
  await send(page)
  await page.getByText('Form Submitted').waitFor()
  await leadFrom(site, typed.email)
  expect(problems).toEqual([])
})

test('a visitor whose answer was lost can reload and send again, and makes one lead', async () => {
  const { page } = await openWithScript('/')
  const typed = typing()
  await fill(page, typed)
  await page.route('/api/contact', (route) => route.fetch().then(() => route.abort()), { times: 1 })
  await send(page)
  await page.getByText('Oops. Something went wrong.').waitFor()
  await page.reload()
  await page.locator('form[novalidate]').waitFor()
  await expectKept(page, typed)
  await page.getByRole('button', { name: 'Send message' }).dblclick()
  await page.getByText('Form Submitted').waitFor()
  await leadFrom(site, typed.email)
})

test('a visitor cannot edit a message that is being sent, and leaving and returning makes one lead', async () => {
  const { page } = await openWithScript('/services')
  const typed = typing()
  let release = () => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await page.route('/api/contact', async (route) => {
    const response = await route.fetch()
    await released
    await route.fulfill({ response })
  })
  await fill(page, typed)
  await send(page)
  for (const name of Object.keys(typed)) expect(await control(page, name).isEditable()).toBe(false)
  await page.locator('header').getByRole('link', { name: 'Contact' }).click()
  await page.waitForURL('/contact')
  await page.getByRole('button', { name: 'Sending…' }).waitFor()
  await expectKept(page, typed)
  release()
  await page.getByText('Form Submitted').waitFor()
  expect(await leadFrom(site, typed.email)).toMatchObject({ source: { page: '/services' } })
})

test('a visitor who goes Back finds their latest text, and not a message that they have sent', async () => {
  const { page } = await openWithScript('/services')
  const typed = typing()
  const arriveBy = async (travel: Promise<unknown>) => {
    await travel
    await page.locator('form[novalidate]').waitFor()
  }
  await fill(page, { ...typed, message: 'First thoughts' })
  await arriveBy(page.goto('/contact'))
  await fill(page, { message: typed.message })
  await arriveBy(page.goBack())
  await expectKept(page, typed)
  await send(page)
  await page.getByText('Form Submitted').waitFor()
  await arriveBy(page.goForward())
  await expectKept(page, { name: '', email: '', company: '', phone: '', message: '' })
})

test('a lead names its card’s service however it is reworded, until the message is emptied', async () => {
  const { page } = await openWithScript('/services')
  await page.emulateMedia({ reducedMotion: 'reduce' })
  const card = (name: string) => page.locator('a[data-service]', { hasText: name }).click()
  const edit = async (change: (text: string) => string) =>
    fill(page, { message: change(await control(page, 'message').inputValue()) })
  const serviceSent = async () => {
    const email = newAddress()
    await fill(page, { name: 'Jane', email })
    await send(page)
    await page.getByText('Form Submitted').waitFor()
    return (await leadFrom(site, email)).source?.service
  }
  await card('Red Team Operations')
  await card('Social Engineering')
  await edit(() => 'Could you call our staff?')
  expect(await serviceSent()).toBe('Social Engineering')

  await card('Red Team Operations')
  await edit(() => '')
  await edit(() => 'Do you have job openings?')
  await card('Social Engineering')
  expect(await serviceSent()).toBeUndefined()
})

test('a visitor whose browser fills every field that it can is not taken for spam', async () => {
  const { page } = await openWithScript('/contact')
  const email = newAddress()
  // Autofill goes by names and skips what is not displayed; it sets values without keystrokes.
  await page.locator('form').evaluate((form, email) => {
    for (const input of form.querySelectorAll<HTMLInputElement>('input:not([type=hidden])')) {
      const isKnown = /name|mail|company|org|phone|tel|address|url|site|city|zip|fax/.test(
        `${input.name} ${input.id} ${input.autocomplete} ${input.ariaLabel}`.toLowerCase(),
      )
      if (isKnown || input.checkVisibility())
        input.value = input.type === 'email' ? email : 'Filled'
    }
  }, email)
  await fill(page, { message: 'Hello' })
  await send(page)
  await page.getByText('Form Submitted').waitFor()
  expect(await leadFrom(site, email)).toMatchObject({ status: 'new', company: 'Filled' })
})

test('the form’s script is under 5 KB gzipped', async () => {
  const { outputFiles } = await build({
    entryPoints: ['components/contact/contact-card.tsx'],
    bundle: true,
    minify: true,
    format: 'esm',
    jsx: 'automatic',
    external: ['react', 'react-dom'],
    outdir: 'unwritten',
    write: false,
  })
  const script = outputFiles.find(({ path }) => path.endsWith('.js'))!
  expect(script.text).toContain('/api/contact')
  expect(gzipSync(script.contents).length).toBeLessThan(5000)
})
