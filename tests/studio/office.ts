import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { SanityClient } from '@sanity/client'
import type { Browser, BrowserContextOptions } from 'playwright-core'
import { afterAll, afterEach, beforeAll } from 'vitest'
import { article, paragraph } from '../support/articles'
import { launchBrowser, newVisitor } from '../support/browser'
import { Site } from '../support/site'
import { newStaff } from '../support/studio'

/** A site and a browser for one file of tests. Each test's windows close with it. */
export function openOffice(settings = async () => ({})) {
  const accounts = new Map<string, ReturnType<Site['addUser']>>()
  const office = {
    site: undefined as unknown as Site,
    browser: undefined as unknown as Browser,
    client: undefined as unknown as SanityClient,

    async staff(role: string, name = `Test ${role}`, options?: BrowserContextOptions) {
      if (!accounts.has(name)) accounts.set(name, office.site.addUser(role, name))
      return newStaff(office.browser, office.site, await accounts.get(name)!, options)
    },

    visitor: (options?: BrowserContextOptions) => newVisitor(office.browser, office.site, options),

    addArticle: (id: string, fields: object = {}) =>
      office.client.createOrReplace(
        article(id, { title: 'A title', content: [paragraph('Some words.')], ...fields }),
      ),

    /** The stored title, snippet and text, or null. */
    read: (id: string) =>
      office.client.fetch('*[_id == $id][0] { title, snippet, "text": pt::text(content) }', { id }),
  }

  beforeAll(async () => {
    ;[office.site, office.browser] = await Promise.all([
      settings().then(Site.start),
      launchBrowser(),
    ])
    office.client = await office.site.client()
  })
  afterEach(async ({ task }) => {
    const contexts = office.browser.contexts()
    const failed = task.result?.state === 'fail' ? contexts.flatMap((each) => each.pages()) : []
    for (const [index, page] of failed.entries()) {
      const path = join(tmpdir(), `studio-${task.id}-${index}.png`)
      await page.screenshot({ path })
      console.error(`${page.url()} looked like ${path}`)
    }
    await Promise.all(contexts.map((context) => context.close()))
  })
  afterAll(() => Promise.all([office.browser?.close(), office.site?.remove()]))
  return office
}
