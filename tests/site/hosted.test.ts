import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from '@photostructure/sqlite'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { contact, message } from '../leads/submit'
import { article } from '../support/articles'
import { launchBrowser, newVisitor } from '../support/browser'
import { MAIL_TO, MailServer } from '../support/mail'
import { Site } from '../support/site'
import { CROP, showing, showsMark, uploadPicture, urlsIn } from '../support/uploads'

// Two instances in hosted mode. A third instance's lake stands in for Sanity.
let store: Site
let instances: Site[]
let mail: MailServer

beforeAll(async () => {
  ;[store, mail] = await Promise.all([Site.start(), MailServer.start()])
  const env = {
    SANITY_PROJECT_ID: 'local',
    SANITY_API_HOST: `${store.url}/lake`,
    SANITY_API_TOKEN: await store.token(),
    ...mail.env,
  }
  instances = await Promise.all([Site.start(env), Site.start(env)])
})
afterAll(() => Promise.all([mail.stop(), ...[store, ...instances].map((site) => site.remove())]))

const statuses = (path: string) =>
  Promise.all(instances.map(async (site) => (await site.fetch(path)).status))
const sendLead = (site: Site, text: string) =>
  contact(site, message({ email: 'jane@example.com', message: text }))

test("an instance keeps no data, shows the store's pictures within the policy, and leaks no token", async () => {
  const [site] = instances
  const browser = await launchBrowser()
  const { page, problems } = await newVisitor(browser, site)
  await page.goto('/', { waitUntil: 'networkidle' })
  expect(await page.evaluate(() => document.images[0].naturalWidth)).toBeGreaterThan(0)
  expect(problems.filter((problem) => !problem.includes(`${store.url}/lake/images/`))).toEqual([])
  expect(await page.content()).not.toContain(await store.token())
  await browser.close()
  expect(existsSync(site.dataDir)).toBe(false)
  expect(await statuses('/lake/v1/users/me')).toEqual([404, 404])
  expect(await statuses('/social/home.png')).toEqual([200, 200])
})

test('a publish reaches both instances', async () => {
  expect(await statuses('/blog/both')).toEqual([404, 404])
  await (await store.client()).create(article('both'))
  await expect.poll(() => statuses('/blog/both')).toEqual([200, 200])
})

test('no page reveals the URL of a cropped original, and either instance serves the crop', async () => {
  const client = await store.client()
  const picture = await uploadPicture(client)
  const cropped = showing(picture, { crop: CROP })
  const oldFiles = [{ _key: 'a', addresses: ['/old/shot.png'], assetId: picture._id }]
  const fields = { title: 'Cropped', cover: cropped, content: [cropped], oldFiles }
  await client.create(article('cropped', { ...fields, date: new Date().toISOString() }))
  await client.patch('settings').set({ logo: cropped }).commit()
  const [one, other] = instances
  await expect.poll(() => one.text('/contact')).toContain('/api/picture/')

  const paths = ['/', '/blog', '/blog/cropped', '/blog?q=cropped', '/api/search?q=cropped']
  for (const path of [...paths, '/feed.xml', '/sitemap.xml', '/old/shot.png', '/old/shot.png?a']) {
    for (const headers of [{}, { RSC: '1' }]) {
      const answer = await one.fetch(path, { headers })
      expect([...answer.headers] + (await answer.text()), path).not.toContain(picture.sha1hash)
    }
  }
  const urls = urlsIn(await one.text('/blog/cropped')).filter((url) =>
    url.includes('/api/picture/'),
  )
  expect(urls.length).toBeGreaterThan(3)
  for (const url of urls) {
    const answer = await other.fetch(`${url}?rect=0,0,400,300`)
    expect(await showsMark(await answer.arrayBuffer())).toBe(false)
    expect(String([...answer.headers])).not.toContain(picture.sha1hash)
  }
  expect(await statuses(`${urls[0].slice(0, -4)}AAAA`)).toEqual([404, 404])

  await client
    .transaction()
    .delete('cropped')
    .patch('settings', { unset: ['logo'] })
    .commit()
  await expect.poll(() => statuses(urls[0])).toEqual([404, 404])
})

test('each lead is mailed once, whichever instance took it', async () => {
  const messages = Array.from({ length: 20 }, (_, at) => `Enquiry ${at}.`)
  const answers = await Promise.all(messages.map((text, at) => sendLead(instances[at % 2], text)))
  expect(answers.map(({ status }) => status)).toEqual(messages.map(() => 200))
  await expect.poll(() => mail.mails.length).toBeGreaterThanOrEqual(messages.length)
  // Stopping waits for any delivery that is under way.
  await Promise.all(instances.map((site) => site.restart()))
  expect(messages.map((text) => mail.find({ to: MAIL_TO, text }).length)).toEqual(
    messages.map(() => 1),
  )
})

test('with the store stopped, cached pages serve and health says 503, and all recovers by itself', async () => {
  expect(await statuses('/blog/where-to-start')).toEqual([200, 200])
  expect(await statuses('/none')).toEqual([404, 404])
  expect((await instances[1].fetch('/api/health')).status).toBe(200)
  await store.stop()
  expect((await instances[0].fetch('/api/health')).status).toBe(503)
  // The other's answer is cached until the listener has failed to connect again.
  await expect.poll(() => statuses('/api/health')).toEqual([503, 503])
  // New URLes, so that the response cache cannot answer.
  expect(await statuses('/blog/where-to-start?again')).toEqual([200, 200])
  expect(await statuses('/none/either')).toEqual([404, 404])
  const uncached = await instances[0].fetch('/blog/what-is-phishing')
  expect([uncached.status, await uncached.text()]).toEqual([
    500,
    expect.stringContaining('cannot be shown just now'),
  ])
  expect((await sendLead(instances[0], 'Nowhere to keep it')).status).toBe(503)

  await store.start()
  await (await store.client()).create(article('after'))
  for (const path of ['/api/health', '/blog/after', '/blog/what-is-phishing'])
    await expect.poll(() => statuses(path)).toEqual([200, 200])
})

test('the log has one line an event, and nothing that a visitor typed', () => {
  const lines = instances[0].output
    .split('\n')
    .filter((line) => line && !/^(Site|Studio|New leads)/.test(line))
  expect(
    lines.filter((line) => !/^\d{4}-\d\d-\d\dT\S+ [a-z]+\.[a-z-]+( \w+=.*)?$/.test(line)),
  ).toEqual([])
  expect(lines.join('\n')).toMatch(/content\.disconnected.*content\.connected/s)
  expect(lines.join('\n')).toMatch(/site\.error .* stack="at /)
  expect(lines.join('\n')).not.toMatch(/jane|Enquiry|Nowhere/i)
  expect(lines.join('\n')).not.toContain(instances[0].env.SANITY_API_TOKEN)
})

test('a path that a script changes redirects on both instances', async () => {
  const client = await store.client()
  await client.patch('article-where-to-start').set({ 'path.current': 'renamed' }).commit()
  await expect.poll(() => statuses('/blog/where-to-start')).toEqual([308, 308])
})

test('a draft is shared, mailed about once and published on schedule through both instances', async () => {
  const client = await store.client()
  const editor = await store.addUser('editor')
  const draft = await client.create(article('drafts.planned'))
  const about = {
    documentId: 'planned',
    documentType: 'article',
    title: 'Planned',
    liveRevision: null,
  }
  const secret = 'a'.repeat(40)
  const maker = await client.users.getById('me')
  await client
    .transaction()
    .create({
      _id: 'share.one',
      _type: 'workflow.share',
      ...about,
      secret,
      maker: { id: maker.id },
      expiresAt: '2999-01-01T00:00:00Z',
    })
    .create({
      _id: 'drafts.review.planned',
      _type: 'workflow.review',
      ...about,
      state: 'waiting',
      mail: { state: 'pending' },
    })
    .commit()
  expect(await statuses(`/api/draft-mode/share?secret=${secret}`)).toEqual([307, 307])
  await expect
    .poll(() => client.getDocument('drafts.review.planned'))
    .toMatchObject({ mail: { state: 'sent' } })
  expect(mail.find({ to: editor.email, text: 'is ready for review' })).toHaveLength(1)

  const schedule = {
    action: 'publish',
    at: new Date().toISOString(),
    approved: JSON.stringify(draft),
  }
  await client.create({
    _id: 'schedule.publish.planned',
    _type: 'workflow.schedule',
    ...about,
    ...schedule,
  })
  await expect.poll(() => statuses('/blog/planned')).toEqual([200, 200])
  expect(await statuses(`/api/draft-mode/share?secret=${secret}`)).toEqual([401, 401])
})

test('a share link ends with any member who could have read it, though the store says nothing', async () => {
  const client = await store.client()
  const secret = 'b'.repeat(40)
  await client.create(article('drafts.exposed'))
  await client.create({
    _id: 'share.exposed',
    _type: 'workflow.share',
    documentId: 'exposed',
    liveRevision: null,
    secret,
    maker: { id: (await client.users.getById('me')).id },
    expiresAt: '2999-01-01T00:00:00Z',
  })
  await expect.poll(() => client.getDocument('share.exposed')).toHaveProperty('readers')
  const { email } = await store.addUser('viewer', 'Late Comer')
  expect(await statuses(`/api/draft-mode/share?secret=${secret}`)).toEqual([307, 307])

  // Hosted Sanity takes a member off its list, and does nothing else.
  const database = new DatabaseSync(join(store.dataDir, 'lake.sqlite'), { timeout: 30_000 })
  database.prepare("UPDATE users SET removed_at = 'now' WHERE email = ?").run(email)
  database.close()
  expect(await statuses(`/api/draft-mode/share?secret=${secret}`)).toEqual([401, 401])
  expect(await client.getDocument('share.exposed')).toBeUndefined()
})
