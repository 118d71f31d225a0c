import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { article } from '../support/articles'
import { Site } from '../support/site'

let site: Site
let client: Awaited<ReturnType<Site['client']>>

beforeAll(async () => {
  site = await Site.start()
  client = await site.client()
})
afterAll(() => site.remove())

const everywhere = ['/', '/blog', '/feed.xml', '/sitemap.xml', '/api/search?q=aardvark']
const pagesWith = async (text: string) => {
  const pages = await Promise.all(everywhere.map((path) => site.text(path)))
  return everywhere.filter((_, at) => pages[at].includes(text))
}
const statusOf = async (path: string) => (await site.fetch(path)).status
const etagOf = async (path: string) => (await site.fetch(path)).headers.get('etag')

// `npm run bench` measures the delay. No page expires by itself, so only the listener can change one.
describe.each(['as started', 'after a restart'])('%s', (when) => {
  const path = `news-${when.length}`
  beforeAll(() => (when === 'after a restart' ? site.restart() : undefined))

  test('a publish and an unpublish show on cached pages', async () => {
    expect(await pagesWith(path)).toEqual([])
    expect(await statusOf(`/blog/${path}`)).toBe(404)
    await client.create(article(`drafts.${path}`, { title: 'Aardvark' }))
    const ids = { draftId: `drafts.${path}`, publishedId: path }

    await client.action({ actionType: 'sanity.action.document.publish', ...ids })
    await expect.poll(() => pagesWith(path)).toEqual(everywhere.slice(1))
    expect(await site.text(`/blog/${path}`)).toContain(`Text of ${path}`)

    await client.action({ actionType: 'sanity.action.document.unpublish', ...ids })
    await expect.poll(() => pagesWith(path)).toEqual([])
    expect(await statusOf(`/blog/${path}`)).toBe(404)
  })

  test("an author's new name shows on each of their articles", async () => {
    const { _id, paths } = await client.fetch(
      '*[_type == "author"][0]{_id, "paths": *[references(^._id)].path.current}',
    )
    const named = () =>
      Promise.all(
        paths.map(async (each: string) =>
          (await site.text(`/blog/${each}`)).includes(`Renamed ${when}`),
        ),
      )
    expect(await named()).toEqual(paths.map(() => false))
    await client
      .patch(_id)
      .set({ name: `Renamed ${when}` })
      .commit()
    await expect.poll(named).toEqual(paths.map(() => true))
    expect(paths.length).toBeGreaterThan(5)
  })
})

test('publishes in quick succession end on the last, and readers never go back to an earlier one', async () => {
  await client.create(article('racing', { title: 'Version 0' }))
  await expect.poll(() => statusOf('/blog/racing')).toBe(200)
  const LAST = 25
  let newestSeen = 0
  const read = async () => {
    while (newestSeen < LAST) {
      const floor = newestSeen
      const version = Number(/<h1>Version (\d+)/.exec(await site.text('/blog/racing'))![1])
      expect(version).toBeGreaterThanOrEqual(floor)
      newestSeen = Math.max(newestSeen, version)
    }
  }
  const write = async () => {
    for (let version = 1; version <= LAST; version++)
      await client
        .patch('racing')
        .set({ title: `Version ${version}` })
        .commit()
  }
  await Promise.all([write(), read(), read(), read()])
  expect(await site.text('/blog/racing')).toContain(`<h1>Version ${LAST}`)
})

test('a draft and an article dated tomorrow are in no page, feed, sitemap, search or social image', async () => {
  const tomorrow = new Date(Date.now() + 86_400_000).toISOString()
  const title = 'Aardvark'
  await client
    .transaction()
    .create(article('drafts.secret-draft', { title }))
    .create(article('secret-tomorrow', { title, date: tomorrow }))
    .create(article('secret-day-only', { title, date: tomorrow.slice(0, 10) }))
    .patch('homePage', {
      set: { featuredArticles: [{ _type: 'reference', _ref: 'secret-tomorrow', _key: 'a' }] },
    })
    .create(article('marker', { title }))
    .commit()
  await expect.poll(() => pagesWith('marker')).toEqual(everywhere)
  expect(await pagesWith('secret-')).toEqual([])
  for (const path of ['secret-draft', 'secret-tomorrow', 'secret-day-only']) {
    expect(await statusOf(`/blog/${path}`)).toBe(404)
    expect(await statusOf(`/social/blog/${path}.png`)).toBe(404)
  }
})

test('a scheduled article appears when it is due, also after a restart', async () => {
  await client.create(article('due', { date: new Date(Date.now() + 6000).toISOString() }))
  await site.restart()
  await expect.poll(() => site.text('/blog')).toContain('/blog/due')
})

test('a former path redirects straight to the present one, with its query', async () => {
  await client.create(article('third', { formerPaths: ['first', 'second', 'third'] }))
  await expect.poll(() => statusOf('/blog/third')).toBe(200)
  const { status, headers } = await site.fetch('/blog/first?from=mail')
  expect([status, headers.get('location')]).toEqual([308, '/blog/third?from=mail'])
})

test('in the feed, an article with a new path is still the same item', async () => {
  const guidAt = async (path: string) =>
    new RegExp(`/blog/${path}</link>\\s*<guid[^>]*>(.+?)<`).exec(await site.text('/feed.xml'))?.[1]
  await client.create(article('before'))
  await expect.poll(() => guidAt('before')).toBeDefined()
  const guid = await guidAt('before')
  await client.patch('before').set({ 'path.current': 'after' }).commit()
  await expect.poll(() => guidAt('after')).toBe(guid)
})

test('a path that a script changes redirects', async () => {
  await client.patch('article-where-to-start').set({ 'path.current': 'renamed' }).commit()
  const destination = async () => (await site.fetch('/blog/where-to-start')).headers.get('location')
  await expect.poll(destination).toBe('/blog/renamed')
})

test('what the owner deletes stays deleted', async () => {
  await client.delete({ query: '*[_type == "externalForm"]' })
  await site.restart()
  expect(await statusOf('/form/onboarding')).toBe(404)
  expect(await etagOf('/form/onboarding')).toBe(await etagOf('/none'))
})

test('the pages that are kept over publishes are those that a new server renders', async () => {
  const paths = [...(await site.text('/sitemap.xml')).matchAll(/<loc>(.*?)</g)].map(
    ([, url]) => new URL(url).pathname,
  )
  // React's payload may list the same things in another order.
  const shown = async (path: string) =>
    (await site.text(path)).replace(/<script id="_R_">.*?<\/script>/gs, '')
  const allPages = () => Promise.all(paths.map(shown))
  const at = (path: string) => ({ query: '*[path.current == $path]', params: { path } })
  const before = await allPages()

  await client.patch(at('where-to-start')).set({ 'path.current': 'moved-here' }).commit()
  await client.patch(at('top-20-audit-logs')).set({ title: 'Renamed part' }).commit()
  await client.patch(at('exploiting-passwords')).set({ date: '2999-01-01T00:00:00Z' }).commit()
  await client.patch({ query: '*[_type == "service"][0]' }).set({ name: 'Last change' }).commit()
  await expect.poll(() => site.text('/services')).toContain('Last change')
  const kept = await allPages()
  await site.restart()

  expect(kept).toEqual(await allPages())
  const unchanged = kept.filter((page, index) => page === before[index])
  expect(unchanged.length).toBeGreaterThan(2)
  expect(unchanged.length).toBeLessThan(paths.length - 8)
})
