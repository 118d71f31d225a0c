// The fixture was stored by version 0.2.0, where every upload was public. Its pages show an upload
// in every way that there was: each field and block, crops, plain links and redirects.
import { resolve } from 'node:path'
import { expect, test } from 'vitest'
import { emptySite, succeed } from '../commands/support'
import { urlsIn } from '../support/uploads'

test('a site of format 2 loses no picture or download on any public page', async () => {
  const site = await emptySite()
  await succeed(site, ['restore', resolve('tests/fixtures/format-2-uploads.backup')])
  await site.start()
  const pages = [...(await site.text('/sitemap.xml')).matchAll(/<loc>(.*?)</g)]
  const htmls = await Promise.all(pages.map(async ([, url]) => (await fetch(url)).text()))
  const urls = urlsIn(htmls.join()).filter((url) => /\/lake\/|\.pdf|\/brochure/.test(url))

  const served = new Set()
  for (const url of urls) {
    // One link has the site's former host name.
    const answer = await fetch(site.url + url.replace(/^https?:\/\/[^/]+/, ''))
    expect(answer.status, url).toBe(200)
    served.add(/[0-9a-f]{40}/.exec(answer.url)[0])
  }
  const stored = await (await site.client()).fetch('*[defined(sha1hash)].sha1hash')
  expect(stored.length).toBeGreaterThan(20)
  expect([...served].sort()).toEqual(stored.sort())
})
