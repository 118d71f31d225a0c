import { stegaClean } from '@sanity/client/stega'
import { beforeAll, expect, test, vi } from 'vitest'
import { paragraph } from '../support/articles'
import { openOffice } from './office'

const office = openOffice()

const SECRET = 'a-preview-secret'
const enable = (secret: string, to = '/') =>
  `/api/draft-mode/enable?${new URLSearchParams({
    'sanity-preview-secret': secret,
    'sanity-preview-pathname': to,
  })}`

async function previewCookies(secret = SECRET) {
  const { headers } = await office.site.fetch(enable(secret))
  return headers.getSetCookie().map((line) => line.split(';')[0]!)
}

const get = (path: string, cookies: string[] = []) =>
  office.site.fetch(path, { headers: { cookie: cookies.join('; ') } })
const textOf = async (path: string, cookies?: string[]) => (await get(path, cookies)).text()

beforeAll(async () => {
  await office.client.create({
    _id: 'drafts.preview-secret',
    _type: 'sanity.previewUrlSecret',
    secret: SECRET,
  })
  await office.addArticle('drafts.unseen', { title: 'Embargoed draft' })
  await office.addArticle('tomorrow', {
    title: 'Embargoed until tomorrow',
    date: new Date(Date.now() + 86_400_000).toISOString(),
  })
  await office.addArticle('live', { title: 'Published words' })
  await office.addArticle('drafts.live', { title: 'Embargoed change' })
  await vi.waitUntil(async () => (await get('/blog/live')).ok, { timeout: 30_000 })
})

const pages = ['/blog', '/blog/live', '/blog/unseen', '/blog/tomorrow']

test('a preview shows drafts and scheduled articles, and leaves none behind for visitors', async () => {
  const cookies = await previewCookies()
  for (const path of pages) {
    const preview = await get(path, cookies)
    expect(await preview.text(), path).toContain('Embargoed')
    expect(preview.headers.get('cache-control'), path).toContain('no-store')
    const published = await textOf(path)
    expect(published, path).not.toContain('Embargoed')
    expect(stegaClean(published), path).toBe(published)
  }
})

test('feeds, search and social images hold no draft, even for someone in a preview', async () => {
  const cookies = await previewCookies()
  for (const path of ['/feed.xml', '/sitemap.xml', '/api/search?q=embargoed']) {
    const answer = await get(path, cookies)
    expect(answer.status, path).toBe(200)
    expect(await answer.text(), path).not.toMatch(/Embargoed|\/blog\/(unseen|tomorrow)/)
  }
  for (const path of ['unseen', 'tomorrow'])
    expect((await get(`/social/blog/${path}.png`, cookies)).status).toBe(404)
})

test("Next's draft cookie shows no draft alone, or with a made-up grant", async () => {
  const nextCookie = (await previewCookies()).find((each) =>
    each.startsWith('__prerender_bypass='),
  )!
  expect(nextCookie).toMatch(/=\w{20}/)
  for (const grant of [undefined, '', 'null', 'guess', 'pass.', 'pass.guess']) {
    const cookies = grant === undefined ? [nextCookie] : [nextCookie, `preview_grant=${grant}`]
    for (const path of pages) expect(await textOf(path, cookies), path).not.toContain('Embargoed')
    expect(await textOf('/blog/live', cookies)).toContain('Published words')
    expect(await (await get('/api/draft-mode/status', cookies)).json()).toEqual({ version: null })
  }
})

test('a wrong, missing or expired secret opens no preview', async () => {
  const secret = (id: string, minutesOld: number) =>
    office.client.create({
      _id: `drafts.${id}`,
      _type: 'sanity.previewUrlSecret',
      _updatedAt: new Date(Date.now() - minutesOld * 60_000).toISOString(),
      secret: id,
    })
  await Promise.all([secret('fresh', 50), secret('stale', 70), secret('future', -1e6)])
  expect(await textOf('/blog/unseen', await previewCookies('fresh'))).toContain('Embargoed')
  for (const wrong of ['stale', 'future', 'guess', '', 'null', 'x'.repeat(5000)]) {
    const answer = await get(enable(wrong))
    expect([answer.status, answer.headers.getSetCookie()]).toEqual([401, []])
  }
})

test('entering or leaving a preview never leads to another site', async () => {
  for (const to of ['https://other.test/', '//other.test', '/\\other.test', '/.//other.test']) {
    for (const path of [
      enable(SECRET, to),
      `/api/draft-mode/disable?to=${encodeURIComponent(to)}`,
    ]) {
      const location = (await get(path)).headers.get('location')!
      expect(new URL(location, office.site.url).origin, path).toBe(office.site.url)
    }
  }
})

test("a preview's invisible stega characters are in its text, and in no title, address or id", async () => {
  await office.addArticle('drafts.marks', { content: [paragraph('A heading', { style: 'h2' })] })
  const articles = await office.client.fetch<string[]>(
    '*[_type == "article" && (defined(series) || count(content[_type != "block"]) > 1)].path.current',
  )
  const form = await office.client.fetch<string>('*[_type == "externalForm"][0].path.current')
  const paths = [
    ...['/', '/services', '/blog', '/contact', '/calculator', '/privacy', `/form/${form}`],
    ...['marks', ...articles].map((path) => `/blog/${path}`),
  ]
  const cookies = await previewCookies()
  for (const path of paths) {
    const html = await textOf(path, cookies)
    expect(stegaClean(html), path).not.toBe(html)
    const unmarked =
      /<title>.*?<\/title>|<meta [^>]*>|ld\+json">.*?<\/script>| (href|src|srcSet|id|class|for|value|dateTime)="[^"]*"/gs
    const marked = html.match(unmarked)!.filter((part) => stegaClean(part) !== part)
    expect(marked.map(stegaClean), path).toEqual([])
  }
})

test("a visitor's scripts hold no code of the Studio or of the preview", async () => {
  const { page } = await office.visitor()
  const scripts: Promise<string>[] = []
  page.on('response', (answer) => answer.url().endsWith('.js') && scripts.push(answer.text()))
  for (const path of ['/blog/live', '/blog']) await page.goto(path, { waitUntil: 'networkidle' })
  const traces = ['sanity-visual-editing', 'studio-navbar', 'Exit preview', 'styled-components']
  const found = async () => {
    const code = (await Promise.all(scripts)).join()
    return traces.filter((trace) => code.includes(trace))
  }
  expect(scripts.length).toBeGreaterThan(0)
  expect(await found()).toEqual([])

  // The same search does find a preview's code.
  await page.goto(enable(SECRET, '/blog/live'))
  await expect.poll(found).toContain('Exit preview')
})

test('Sanity’s link to every draft opens nothing', async () => {
  await office.client.create({
    _id: 'sanity-preview-url-secret.share-access',
    _type: 'sanity.previewUrlShareAccess',
    secret: 'every-draft',
  })
  expect((await get(enable('every-draft'))).status).toBe(401)
  const [draftMode] = (await previewCookies()).filter((each) => each.startsWith('__prerender'))
  const cookies = [draftMode, 'preview_grant=every-draft']
  expect(await textOf('/blog/live', cookies)).not.toContain('Embargoed')
})

test('a colleague’s preview secret ends when anyone who could read it is removed', async () => {
  const { email } = await office.site.addUser('viewer', 'Lee Ving')
  const cookies = await previewCookies()
  expect(await textOf('/blog/live', cookies)).toContain('Embargoed')

  await office.site.cli(['user', 'remove', email])
  expect(await textOf('/blog/live', cookies)).not.toContain('Embargoed')
  expect((await get(enable(SECRET))).status).toBe(401)
})
