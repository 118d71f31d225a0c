// A share link for one draft, as the outsider who opens it meets it.
import { expect, test } from 'vitest'
import { openOffice } from '../studio/office'
import { article, paragraph } from '../support/articles'

const office = openOffice()

const ref = (_ref: string) => ({ _type: 'reference', _ref, _weak: true })
const slug = (current: string) => ({ _type: 'slug', current })
const secretOf = (id: string) => id.replace(/\W/g, '').padEnd(40, '0')
const linkOf = (id: string) => `/api/draft-mode/share?secret=${secretOf(id)}`

async function share(documentId: string, fields: object = {}) {
  const { client } = office
  await client.createOrReplace({
    _id: `share.${documentId}`,
    _type: 'workflow.share',
    documentId,
    liveRevision: (await client.getDocument(documentId))?._rev ?? null,
    secret: secretOf(documentId),
    maker: { id: (await client.users.getById('me')).id },
    expiresAt: '2999-01-01T00:00:00Z',
    ...fields,
  })
}

/** Opens the link, and returns a `fetch` with the cookies that it set. */
async function open(documentId: string) {
  const entry = await office.site.fetch(linkOf(documentId))
  const cookie = entry.headers
    .getSetCookie()
    .map((each) => each.split(';')[0])
    .join('; ')
  const get = (path: string, headers = {}) =>
    office.site.fetch(path, { headers: { cookie, ...headers } })
  return { entry, get }
}

test('it shows its draft, and no other draft in any page, list, search, feed or payload', async () => {
  const { client } = office
  const text = (words: string) => ({ title: words, content: [paragraph(words)] })
  const settings = await client.getDocument('settings')
  const author = await client.getDocument('author-alex-example')
  await client.mutate(
    [
      article('drafts.shared', {
        title: 'For your eyes',
        date: '2999-01-01T00:00:00Z',
        author: ref(author!._id),
        topics: [ref('topic')],
        content: [
          paragraph('See', { mark: { _type: 'articleLink', article: ref('other') } }),
          { _type: 'people', _key: 'p' },
        ],
      }),
      article('drafts.other', text('Hush article')),
      article('later', { ...text('Hush scheduled'), date: '2998-01-01T00:00:00Z' }),
      article('revised'),
      article('drafts.revised', text('Hush revision')),
      { _id: 'drafts.page', _type: 'page', path: slug('page'), ...text('Hush page') },
      { _id: 'drafts.topic', _type: 'topic', path: slug('topic'), title: 'Hush topic' },
      { _id: 'drafts.service', _type: 'service', name: 'Hush service' },
      { ...settings!, _id: 'drafts.settings', companyName: 'Hush company' },
      { ...author!, _id: `drafts.${author!._id}`, name: 'Hush author' },
    ].map((create) => ({ create })) as any,
  )
  await share('shared')
  const { entry, get } = await open('shared')
  expect(entry.headers.get('location')).toBe('/blog/shared')
  const page = await get('/blog/shared')
  expect(await page.text()).toMatch(/For your eyes.*Alex Example/s)
  for (const { headers } of [entry, page]) {
    expect(headers.get('referrer-policy')).toBe('no-referrer')
    expect(headers.get('x-robots-tag')).toContain('noindex')
  }

  const paths = [
    '/',
    '/blog',
    '/blog?q=hush',
    '/services',
    '/blog/shared',
    '/blog/other',
    '/blog/drafts.other',
    '/blog/later',
    '/blog/revised',
    '/page',
    '/blog/topic/topic',
  ]
  for (const path of [
    ...paths,
    '/feed.xml',
    '/sitemap.xml',
    '/api/search?q=hush',
    '/api/draft-mode/status',
  ]) {
    expect(await (await get(path)).text(), path).not.toContain('Hush')
  }
  for (const path of paths) {
    const first = await get(path, { rsc: '1' })
    const payload = first.headers.has('location')
      ? await get(
          new URL(first.headers.get('location')!, office.site.url).href.replace(
            office.site.url,
            '',
          ),
          { rsc: '1' },
        )
      : first
    expect(await payload.text(), path).toSatisfy(
      (body: string) => body.includes('Example Security') && !body.includes('Hush'),
    )
  }
  expect((await get('/social/blog/other.png')).status).toBe(404)
  expect((await office.site.fetch('/blog/shared')).status).toBe(404)
  expect(
    (await office.site.fetch(`/api/draft-mode/enable?sanity-preview-secret=${secretOf('shared')}`))
      .status,
  ).toBe(401)
})

test('a draft of the home page takes the live one’s place', async () => {
  const home = await office.client.getDocument('homePage')
  await office.client.create({ ...home!, _id: 'drafts.homePage', hero: { heading: 'A new start' } })
  await share('homePage')
  const { entry, get } = await open('homePage')
  expect(entry.headers.get('location')).toBe('/')
  expect(await (await get('/')).text()).toContain('A new start')
  expect(await office.site.text('/')).not.toContain('A new start')
})

test.each(
  Object.entries({
    revoked: (id: string) => office.client.delete(`share.${id}`),
    expired: (id: string) => share(id, { expiresAt: '2020-01-01T00:00:00Z' }),
    orphaned: async (id: string) => {
      const { email } = await office.site.addUser('editor', 'Leaver')
      const { people } = await office.client.request({ uri: '/people' })
      await share(id, { maker: { id: people.find((each) => each.email === email).id } })
      expect((await open(id)).entry.status).toBe(307)
      await office.site.cli(['user', 'remove', email])
    },
    exposed: async () => {
      const { email } = await office.site.addUser('viewer', 'Reader')
      const { stdout } = await office.site.cli(['user', 'remove', email])
      expect(stdout).toContain('Ended 1 share link,')
    },
    published: async (id: string) => {
      await office.client.createOrReplace(article(id))
      await office.client.patch(`drafts.${id}`).set({ title: 'Secret again' }).commit()
    },
  }),
)('it ends at once when it is %s', async (id, end) => {
  await office.client.create(article(`drafts.${id}`, { title: 'Secret' }))
  await share(id)
  const { get } = await open(id)
  expect(await (await get(`/blog/${id}`)).text()).toContain('Secret')
  await end(id)
  expect(await (await get(`/blog/${id}`)).text()).not.toContain('Secret')
  expect((await open(id)).entry.status).toBe(401)
})

test('a share link that a contributor forges as a draft opens nothing', async () => {
  await office.client.create(article('drafts.forged'))
  await share('forged', { _id: 'drafts.share.forged' })
  expect((await open('forged')).entry.status).toBe(401)
})
