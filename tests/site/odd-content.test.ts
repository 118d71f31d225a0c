import type { Browser } from 'playwright-core'
import sharp from 'sharp'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { article, paragraph } from '../support/articles'
import { launchBrowser, newVisitor } from '../support/browser'
import { Site } from '../support/site'

const MARKUP = 'R&D <b> ]]> and ]]> </script><script>alert(1)</script> 安全 🔒'
const CAFE = 'café-sécurité'
const link = (href: string) => ({ mark: { _type: 'link', href } })

let site: Site
let browser: Browser
let client: Awaited<ReturnType<Site['client']>>

beforeAll(async () => {
  ;[site, browser] = await Promise.all([Site.start(), launchBrowser()])
  client = await site.client()
  const gone = { _type: 'reference', _ref: 'gone', _weak: true }
  await client.mutate(
    [
      { _id: 'bare', _type: 'article', title: 'Bare', path: { current: 'bare' } },
      article('broken', {
        author: gone,
        series: gone,
        cover: { _type: 'image' },
        content: [
          { _type: 'image', alt: 'No file' },
          { _type: 'hologram', text: 'Unknown block' },
          { _type: 'video', url: 'javascript:alert(1)' },
          { _type: 'table' },
          { _type: 'callout' },
          paragraph('Deleted article', { mark: { _type: 'articleLink', article: gone } }),
          ...['javascript:alert(1)', ' JaVa\tScript:alert(1)', 'data:text/html,x'].map((href) =>
            paragraph('Script', link(href)),
          ),
          { _type: 'block', children: [{ _type: 'span', text: 'No keys and no style' }] },
          paragraph('Safe', link('https://example.com/')),
        ],
      }),
      article('mistyped', {
        title: 7,
        snippet: {},
        date: 'soon',
        content: 'text',
        formerPaths: 3,
        cover: 'x',
        seriesNumber: 'two',
      }),
      article(CAFE, { _id: 'cafe' }),
      article('markup', {
        title: MARKUP,
        snippet: MARKUP,
        content: [paragraph(MARKUP, { style: 'h2' })],
      }),
      article('february', { date: '2022-02-01T00:00:00Z' }),
      article('long', {
        content: Array.from({ length: 1500 }, (_, at) => paragraph(`Paragraph ${at}. `.repeat(20))),
      }),
    ].map((create) => ({ create })),
  )
  await vi.waitUntil(async () => (await site.fetch('/blog/bare')).ok, 30_000)
})
afterAll(() => Promise.all([browser.close(), site.remove()]))

test.each(['bare', 'broken', 'mistyped', 'long'])(
  'the article "%s" renders without what it lacks',
  async (path) => {
    const { page, problems } = await newVisitor(browser, site)
    const answer = await page.goto(`/blog/${path}`, { waitUntil: 'networkidle' })
    expect(answer!.status()).toBe(200)
    expect(await page.locator('article').innerText()).not.toMatch(
      /undefined|null|NaN|Invalid|object|Unknown block/,
    )
    expect(
      await page
        .locator('article :is(img, iframe, table, [aria-label="About the author"])')
        .count(),
    ).toBe(0)
    expect(
      JSON.stringify(await answer!.allHeaders()).length,
      'fits the 4 KB that nginx allows',
    ).toBeLessThan(4000)
    expect(problems).toEqual([])
  },
)

test('a link to a script or a deleted article is plain text', async () => {
  const { page } = await newVisitor(browser, site)
  await page.goto('/blog/broken')
  expect(await page.locator('article').innerText()).toMatch(
    /Deleted article\s+Script\s+Script\s+Script\s+No keys and no style\s+Safe/,
  )
  expect(
    await page
      .locator('article a')
      .evaluateAll((links) => links.map((each) => each.getAttribute('href'))),
  ).toEqual(['/blog', 'https://example.com/'])
})

test('a path with accents opens however it is spelled, and is right in feed and sitemap', async () => {
  const encoded = `/blog/${encodeURIComponent(CAFE)}`
  for (const path of [`/blog/${CAFE}`, encoded.toLowerCase(), `/blog/${CAFE.normalize('NFD')}`]) {
    const answer = await site.fetch(path)
    expect([answer.status, (await answer.text()).includes(`<h1>Title of ${CAFE}`)]).toEqual([
      200,
      true,
    ])
  }
  expect(await site.text('/feed.xml')).toContain(`<link>${site.url}${encoded}</link>`)
  expect(await site.text('/sitemap.xml')).toContain(`<loc>${site.url}${encoded}</loc>`)
  expect((await site.fetch(`/social${encoded}.png`)).status).toBe(200)
})

test('the first of a month is that month in Los Angeles too', async () => {
  const { page, problems } = await newVisitor(browser, site, { timezoneId: 'America/Los_Angeles' })
  await page.goto('/blog/february', { waitUntil: 'networkidle' })
  expect(await page.locator('article time').innerText()).toBe('February 2022')
  expect(problems).toEqual([])
})

test('the site’s time zone decides the month, and UTC does if it is none', async () => {
  await client.create(
    article('india', { date: '2024-04-01T01:00:00+05:30', updated: '2024-06-01T01:00:00+05:30' }),
  )
  const months = async () => {
    const page = await site.text('/blog/india')
    const { results } = await (await site.fetch('/api/search?q=india')).json()
    const time = /<time dateTime="2024-03-31T19:30:00.000Z">([^<]+)/
    const updated = /Updated (?:<!-- -->)?(\w+ 2024)/.exec(page)?.[1]
    return [
      time.exec(await site.text('/blog'))?.[1],
      results[0]?.month,
      time.exec(page)?.[1],
      updated,
    ]
  }
  const card = async () =>
    Buffer.from(await (await site.fetch('/social/blog/india.png')).arrayBuffer())
  const inUtc = ['March 2024', 'March 2024', 'March 2024', 'May 2024']
  await expect.poll(months).toEqual(inUtc)
  const marchCard = await card()

  await client.patch('settings').set({ timeZone: 'Asia/Kolkata' }).commit()
  await expect.poll(months).toEqual(['April 2024', 'April 2024', 'April 2024', 'June 2024'])
  expect((await card()).equals(marchCard)).toBe(false)

  await client.patch('settings').set({ timeZone: 'Middle/Earth' }).commit()
  await expect.poll(months).toEqual(inUtc)
  expect((await card()).equals(marchCard)).toBe(true)
  await client.delete('india')
  await expect.poll(() => site.text('/feed.xml')).not.toContain('india')
})

test('markup in a title stays text in the page, feed, JSON-LD and social image', async () => {
  const { page, problems } = await newVisitor(browser, site)
  await page.goto('/blog/markup', { waitUntil: 'networkidle' })
  expect(await page.title()).toBe(`${MARKUP} | Example Security`)
  expect(await page.locator('h1').textContent()).toBe(MARKUP)
  const { '@graph': graph } = JSON.parse(
    (await page.locator('[type="application/ld+json"]').textContent())!,
  )
  expect(graph).toContainEqual(expect.objectContaining({ headline: MARKUP }))
  expect(problems).toEqual([])

  await page.goto('about:blank')
  const titles = await page.evaluate(
    (xml) =>
      [
        ...new DOMParser()
          .parseFromString(xml, 'text/xml')
          .querySelectorAll('item > title, parsererror'),
      ].map((each) => each.textContent),
    await site.text('/feed.xml'),
  )
  expect(titles).toContain(MARKUP)
  expect(titles).toHaveLength(28)

  const image = await (await site.fetch('/social/blog/markup.png')).arrayBuffer()
  expect(await sharp(image).metadata()).toMatchObject({ format: 'png', width: 1200, height: 630 })
  expect(site.output).not.toMatch(/font|fetch/i)
})

test('the blog has pages past 24 articles', async () => {
  const { page } = await newVisitor(browser, site)
  await page.goto('/blog')
  expect(await page.locator('main li').count()).toBe(24)
  await page.getByRole('link', { name: 'Older' }).click()
  await page.getByText('Page 2 of 2').waitFor()
  expect(await page.locator('main li').count()).toBe(4)
  expect((await site.fetch('/blog/page/1')).headers.get('location')).toBe('/blog')
  expect((await site.fetch('/blog/page/3')).status).toBe(404)
})

test('an empty dataset starts and shows tidy pages', async () => {
  await client.delete({ query: '*[!string::startsWith(_type, "system.")]' })
  await site.restart()
  const { page, problems } = await newVisitor(browser, site)
  for (const path of [
    '/',
    '/services',
    '/blog',
    '/blog?q=a',
    '/contact',
    '/privacy',
    '/calculator',
    '/loss-calc-result',
  ]) {
    expect((await page.goto(path))!.status(), path).toBe(200)
    expect(await page.locator('h1').innerText(), path).toMatch(/\w/)
    expect(await page.locator('body').innerText(), path).not.toMatch(
      /undefined|null|NaN|Example Security/,
    )
  }
  for (const path of [
    '/feed.xml',
    '/sitemap.xml',
    '/icon.png',
    '/social/home.png',
    '/.well-known/security.txt',
  ])
    expect((await site.fetch(path)).status, path).toBe(200)
  expect(problems).toEqual([])
})
