import type { Browser } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { launchBrowser, newVisitor } from '../support/browser'
import { weighPage } from '../support/page-weight'
import { startEmptyNext } from '../support/plain-next'
import { Site } from '../support/site'

let site: Site
let browser: Browser
let floor: number

beforeAll(async () => {
  ;[site, browser] = await Promise.all([Site.start(), launchBrowser()])
  const empty = await startEmptyNext()
  floor = (await weighPage(browser, empty.url).finally(empty.stop)).gzippedBytes
}, 240_000)
afterAll(() => Promise.all([browser.close(), site.remove()]))

test.each(['/', '/blog'].flatMap((path) => [375, 1280].map((width) => ({ path, width }))))(
  '$path at $width px adds at most 15 KB of script to an empty Next page, and nothing shifts',
  async ({ path, width }) => {
    const { gzippedBytes, layoutShift, code } = await weighPage(browser, site.url + path, width)
    expect(gzippedBytes).toBeGreaterThan(floor)
    expect(gzippedBytes - floor).toBeLessThanOrEqual(15_000)
    expect(layoutShift).toBe(0)
    expect(code.match(/visual-editing|styled-components|@sanity\/|sanity\.io/)?.[0]).toBeUndefined()
  },
)

test.each([375, 1280])(
  'an article at %d px has at most 4 KB of script, and nothing shifts',
  async (width) => {
    const weight = await weighPage(browser, `${site.url}/blog/what-is-phishing`, width)
    expect(weight).toMatchObject({ code: '', layoutShift: 0 })
    expect(weight.allScriptBytes).toBeLessThanOrEqual(4000)
  },
)

// This fails if such a page gains a client component, or if Next changes the shape of its scripts.
test('every page for reading comes without React and its payload', async () => {
  const client = await site.client()
  const content = await client.fetch('*[path.current == "what-is-phishing"][0].content')
  const slug = (current: string) => ({ _type: 'slug', current })
  await client.create({ _id: 'mail', _type: 'topic', title: 'Mail', path: slug('mail') })
  await client.create({ _id: 'ada', _type: 'author', name: 'Ada', path: slug('ada') })
  const to = (_ref: string) => ({ _type: 'reference', _key: _ref, _ref })
  await client.create({
    _type: 'article',
    path: slug('new'),
    author: to('ada'),
    topics: [to('mail')],
  })
  await client.create({ _type: 'page', title: 'About', path: slug('about'), content })
  await expect.poll(() => site.text('/sitemap.xml')).toContain('/about<')
  const listed = [...(await site.text('/sitemap.xml')).matchAll(/<loc>(.*?)</g)]
  const paths = listed
    .map(([, url]) => new URL(url).pathname)
    .filter((path) => /^\/(blog\/(?!page\/).+|about|privacy)$/.test(path))
  expect(paths.length).toBeGreaterThan(21)
  for (const path of [...paths, '/blog/topic/mail', '/blog/author/ada', '/contact/sent']) {
    const html = await site.text(path)
    expect(html.match(/<script[^>]*>/g), path).toEqual([
      '<script data-deferred="">',
      '<script type="speculationrules">',
      '<script type="application/ld+json">',
    ])
    expect(html, path).not.toMatch(/\.js"|__next_f|<template/)
  }
})

test.each(['/', '/blog', '/calculator'])(
  '%s asks for no script before it is parsed and styled',
  async (path) => {
    const { page } = await newVisitor(browser, site)
    await page.goto(path, { waitUntil: 'networkidle' })
    const times = await page.evaluate(() => {
      const files = performance.getEntriesByType('resource') as PerformanceResourceTiming[]
      const of = (ending: string) => files.filter(({ name }) => name.endsWith(ending))
      return {
        styled: Math.max(...of('.css').map(({ responseEnd }) => responseEnd)),
        asked: of('.js').map(({ startTime }) => startTime),
      }
    })
    expect(times.asked.length).toBeGreaterThan(0)
    expect(Math.min(...times.asked)).toBeGreaterThan(times.styled)
  },
)

test('the plain fonts come first, and the extended ones load only for a letter that needs them', async () => {
  const { page } = await newVisitor(browser, site)
  await page.goto('/privacy')
  const loaded = () =>
    page.evaluate(() =>
      [...document.fonts]
        .filter(({ status, family }) => status === 'loaded' && !family.includes('Fallback'))
        .map(({ family }) => family),
    )
  const first = await page
    .locator('body, h1')
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).fontFamily.split(',')[0]))
  expect(await page.evaluate(() => [...document.fonts].map(({ family }) => family))).toEqual(
    expect.arrayContaining(first),
  )
  expect([...first, ...(await loaded())].join()).not.toContain('Extended')

  await page.locator('main, h1').evaluateAll((all) => all.forEach((each) => each.append('Łukasz')))
  await expect.poll(loaded).toEqual(expect.arrayContaining(['interExtended', 'serifExtended']))
})
