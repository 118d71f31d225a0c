import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import {
  focusRichText,
  formLoaded,
  openDocument,
  openPreview,
  previewFrame,
  publish,
} from '../support/studio'
import { openOffice } from './office'

const office = openOffice()

const NOTICE = 'No connection to the site'
const storedText = (id: string) => async () => (await office.read(`drafts.${id}`))?.text
const besidesNotice = (problems: string[]) => problems.filter((text) => !text.includes(NOTICE))

test('a writer types through a crash and a restart of the server, and loses nothing', async () => {
  await office.addArticle('restart')
  const { page, problems } = await office.staff('editor')
  const frame = await openPreview(page, '/blog/restart')
  await formLoaded(page)
  await focusRichText(page)

  await page.keyboard.type(' Before.', { delay: 50 })
  await frame.getByText('Before.').first().waitFor()
  await office.site.stop('SIGKILL')
  await page.keyboard.type(' Unnoticed.', { delay: 50 })
  await page.getByText(NOTICE).waitFor()
  // This leaves an error page in the frame, as a refresh during the crash would.
  await frame
    .locator('html')
    .evaluate(() => location.reload())
    .catch(() => {})
  await page.keyboard.type(' Noticed.', { delay: 50 })
  await Promise.all([office.site.start(), page.keyboard.type(' Starting.', { delay: 200 })])
  await page.getByText(NOTICE).waitFor({ state: 'hidden' })
  await Promise.all([office.site.restart(), page.keyboard.type(' Restarting.', { delay: 200 })])

  const text = 'Some words. Before. Unnoticed. Noticed. Starting. Restarting.'
  await expect.poll(storedText('restart')).toBe(text)
  await frame.getByText('Restarting.').first().waitFor()
  await publish(page, office.site, 'restart')
  await expect.poll(() => office.site.text('/blog/restart')).toContain(text)
  expect(besidesNotice(problems)).toEqual([])
})

test('a writer types through a dropped connection, and each word is saved once', async () => {
  await office.addArticle('dropped')
  const proxy = await startProxy(office.site.port)
  const { page, problems } = await office.staff('editor', undefined, { baseURL: proxy.url })
  await openDocument(page, 'article', 'dropped')
  await focusRichText(page)

  await page.keyboard.type(' And')
  await expect.poll(storedText('dropped')).toBe('Some words. And')

  // The worst case: the store receives a save, and its response never reaches the Studio.
  proxy.turnsOneWayAt = /^POST \S+\/data\/actions\//
  await page.keyboard.type('!')
  await expect.poll(storedText('dropped')).toBe('Some words. And!')
  expect(proxy.state).toBe('one-way')
  proxy.cut()
  await page.keyboard.type(' More.', { delay: 50 })
  await page.getByText(NOTICE).waitFor()
  await office.client.patch('drafts.dropped').set({ title: 'Changed meanwhile' }).commit()
  const asksBeforeClosing = () =>
    !window.dispatchEvent(new Event('beforeunload', { cancelable: true }))
  await expect.poll(() => page.evaluate(asksBeforeClosing)).toBe(true)

  proxy.state = 'up'
  await expect.poll(storedText('dropped')).toBe('Some words. And! More.')
  await page.getByTestId('document-panel-document-title').getByText('Changed meanwhile').waitFor()

  // Text also survives a move to another tool, whose code has not been loaded yet.
  proxy.cut()
  await page.keyboard.type(' The end.', { delay: 50 })
  await page.getByRole('link', { name: 'Preview', exact: true }).click()
  await page.getByTestId('form-view').waitFor({ state: 'hidden' })
  // The Studio by itself drops a closed document after five seconds.
  await page.waitForTimeout(8000)
  proxy.state = 'up'
  await expect.poll(storedText('dropped')).toBe('Some words. And! More. The end.')
  await previewFrame(page).locator('h1').waitFor()
  expect(await page.evaluate(asksBeforeClosing)).toBe(false)
  expect(besidesNotice(problems)).toEqual([])
})

/** A TCP proxy between the browser and the site, which a test can cut. */
async function startProxy(port: number) {
  const open = new Set<Socket>()
  const server = createServer((browser) => {
    if (proxy.state === 'down') return void browser.destroy()
    const site = connect(port, '127.0.0.1')
    browser.on('data', (bytes) => {
      if (proxy.turnsOneWayAt?.test(String(bytes))) proxy.state = 'one-way'
    })
    browser.pipe(site)
    site.on('data', (bytes) => proxy.state === 'up' && browser.write(bytes))
    site.on('close', () => browser.end())
    browser.on('close', () => site.destroy())
    for (const end of [browser, site]) open.add(end.on('error', () => {}))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const proxy = {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    state: 'up' as 'up' | 'one-way' | 'down',
    /** Turning at once could drop the answer to an earlier save, which the next one waits for. */
    turnsOneWayAt: undefined as RegExp | undefined,
    cut() {
      proxy.turnsOneWayAt = undefined
      proxy.state = 'down'
      open.forEach((end) => end.destroy())
    },
  }
  onTestFinished(() => {
    proxy.cut()
    server.close()
  })
  return proxy
}
