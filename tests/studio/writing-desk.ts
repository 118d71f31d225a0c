import type { Browser } from 'playwright-core'
import { afterAll, afterEach, beforeAll, expect } from 'vitest'
import { launchBrowser } from '../support/browser'
import { Site } from '../support/site'
import { newStaff } from '../support/studio'

type Desk = Awaited<ReturnType<typeof newStaff>> & {
  site: Site
  browser: Browser
  client: Awaited<ReturnType<Site['client']>>
}

/** A site with the starter content and an editor in New York, for all the tests of a file. */
export function writersDesk() {
  const desk = {} as Desk
  beforeAll(async () => {
    const [site, browser] = await Promise.all([Site.start(), launchBrowser()])
    Object.assign(desk, { site, browser })
    const [account, client] = await Promise.all([site.addUser('editor'), site.client()])
    const staff = await newStaff(browser, site, account, {
      timezoneId: 'America/New_York',
      permissions: ['clipboard-read', 'clipboard-write'],
    })
    Object.assign(desk, staff, { client })
  })
  afterEach(() => expect(desk.problems.splice(0)).toEqual([]))
  afterAll(async () => {
    await desk.browser?.close()
    await desk.site?.remove()
  })

  const draft = (id: string): Promise<any> => desk.client.getDocument(`drafts.${id}`)

  /** Through the real clipboard. Each entry is one flavor: text, markup or a picture's bytes. */
  async function paste(flavors: Record<string, string | Buffer>) {
    const entries = Object.entries(flavors).map(
      ([type, data]) => [type, [...Buffer.from(data)]] as const,
    )
    await desk.page.evaluate((entries) => {
      const blobs = entries.map(([type, bytes]) => [
        type,
        new Blob([new Uint8Array(bytes)], { type }),
      ])
      return navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))])
    }, entries)
    await desk.page.keyboard.press('Control+V')
  }

  /** What is printed under a field that fails validation, or nothing. */
  const advice = (path: string) =>
    expect.poll(async () => (await desk.page.getByTestId(`advice-${path}`).allInnerTexts()).join())

  /** Waits for a toast that holds these words. */
  const toast = (text: string) =>
    desk.page.locator('[data-ui="Toast"]', { hasText: text }).waitFor()

  /** Clicks an entry of the Studio's lists. */
  const choose = (name: string) => desk.page.getByRole('link', { name }).first().click()

  /** The first line of each entry in the rightmost list. */
  const listed = async () => {
    const lists = desk.page.locator('[data-ui$="ListPane"] [role="listbox"]')
    const entries = await lists.last().getByRole('link').allInnerTexts()
    return entries.map((text) => text.trim().split('\n')[0])
  }

  return { desk, draft, paste, advice, toast, choose, listed }
}
