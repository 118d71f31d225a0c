// An upload is served to a visitor only while something that a visitor can see shows it.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { SanityClient } from '@sanity/client'
import { exportDataset } from '@sanity/export'
import fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { readFiles, unpack } from '../commands/support'
import { article, paragraph } from '../support/articles'
import { Site } from '../support/site'
import {
  CROP,
  markedPicture,
  showing,
  showsMark,
  uploadFile,
  uploadPicture,
  urlsIn,
} from '../support/uploads'

let site: Site
let client: SanityClient
let staff: Record<string, string>

beforeAll(async () => {
  site = await Site.start()
  client = await site.client({ role: 'editor' })
  staff = { Authorization: `Bearer ${await site.token('viewer')}` }
})
afterAll(() => site.remove())

const statusOf = async (url: string, headers = {}) =>
  (await fetch(new URL(url, site.url), { headers, redirect: 'manual' })).status
const link = (href: string) => paragraph('A link', { mark: { _type: 'link', href } })
const ref = (_ref: string) => ({ _type: 'reference', _ref })
const replace = (old, next, by = client) =>
  by.request({ method: 'POST', uri: `/uploads/${old._id}/replace-with/${next._id}` })
const erase = ({ _id }, by = client) => by.request({ method: 'DELETE', uri: `/uploads/${_id}` })
const rowOf = async ({ _id }) =>
  (await client.request({ uri: '/uploads' })).uploads.find(({ id }) => id === _id)

const aboutDraft = async (id: string) => ({
  documentId: id,
  documentType: 'article',
  title: id,
  liveRevision: (await client.getDocument(id))?._rev ?? null,
  maker: { id: (await client.users.getById('me')).id },
})

/** Makes a share link for a draft, opens it, and returns the cookies that it sets. */
async function share(id: string) {
  const secret = id.replace(/\W/g, '').padEnd(40, '0')
  await client.createOrReplace({
    _id: `share.${id}`,
    _type: 'workflow.share',
    ...(await aboutDraft(id)),
    secret,
    expiresAt: '2999-01-01T00:00:00Z',
  })
  const opened = await site.fetch(`/api/draft-mode/share?secret=${secret}`)
  return {
    cookie: opened.headers
      .getSetCookie()
      .map((each) => each.split(';')[0])
      .join('; '),
  }
}

const schedule = async (id: string, fields: object) =>
  client.create({
    _id: `schedule.publish.${id}`,
    _type: 'workflow.schedule',
    ...(await aboutDraft(id)),
    action: 'publish',
    at: '2999-01-01T00:00:00Z',
    approved: JSON.stringify(article(id, fields)),
  })

const publish = async (id: string, content: object[], urls: string[]) => {
  await client.create(article(id, { content }))
  // Asking first puts each into every cache that there is.
  for (const url of urls) expect(await statusOf(url)).toBe(200)
}

/** Each puts uploads into a state. The statuses are those for a visitor, a share link and staff. */
const states: [string, number[], (id, content, urls, uploads) => Promise<unknown>][] = [
  ['unused', [404, 404, 200], async () => {}],
  ['draft', [404, 404, 200], (id, content) => client.create(article(`drafts.${id}`, { content }))],
  [
    'shared',
    [404, 200, 200],
    (id, content) => client.patch(`drafts.with-${id}`).set({ content }).commit(),
  ],
  ['published', [200, 200, 200], publish],
  [
    'future',
    [404, 404, 200],
    (id, content) => client.create(article(id, { content, date: '2999-01-01T00:00:00Z' })),
  ],
  ['scheduled', [404, 404, 200], (id, content) => schedule(id, { content })],
  [
    'unpublished',
    [404, 404, 200],
    async (id, content, urls) => {
      await publish(id, content, urls)
      await client.action({
        actionType: 'sanity.action.document.unpublish',
        publishedId: id,
        draftId: `drafts.${id}`,
      })
    },
  ],
  [
    'removed',
    [404, 404, 200],
    async (id, content, urls) => {
      await publish(id, content, urls)
      await client.patch(id).unset(['content']).commit()
    },
  ],
  [
    'deleted',
    [404, 404, 200],
    async (id, content, urls) => {
      await publish(id, content, urls)
      await client.delete(id)
    },
  ],
  [
    'erased',
    [404, 404, 404],
    async (id, content, urls, uploads) => {
      await publish(id, content, urls)
      await client.delete(id)
      for (const upload of uploads) await erase(upload)
    },
  ],
  [
    'replaced',
    [307, 307, 307],
    async (id, content, urls, [picture, file]) => {
      await publish(id, content, urls)
      await replace(picture, await uploadPicture(client))
      await replace(file, await uploadFile(client))
    },
  ],
  [
    'replaced-in-a-draft',
    [404, 404, 307],
    async (id, content, _, [picture, file]) => {
      await client.create(article(`drafts.${id}`, { content }))
      await replace(picture, await uploadPicture(client))
      await replace(file, await uploadFile(client))
    },
  ],
  [
    'public-by-link',
    [200, 200, 200],
    (_id, _content, _urls, uploads) =>
      client.mutate(uploads.map(({ _id }) => ({ patch: { id: _id, set: { isPublic: true } } }))),
  ],
]

test.each(states)('%s: a visitor, a share link and staff get %j', async (id, statuses, put) => {
  const uploads = [await uploadPicture(client), await uploadFile(client)]
  const urls = [uploads[0].url, `${uploads[0].url}?w=100`, uploads[1].url]
  await client.create(article(`drafts.with-${id}`))
  const readers = [{}, await share(`with-${id}`), staff]
  const content = uploads.map((upload) => showing(upload))
  await put(id, content, urls, uploads)

  for (const url of urls) {
    // Staff go first, in case what they get is cached for the others.
    const answers = []
    for (const headers of readers.toReversed())
      answers.unshift(await fetch(url, { headers, redirect: 'manual' }))
    expect(answers.map(({ status }) => status)).toEqual(statuses)
    const caching = statuses[0] === 200 ? /^public, max-age=300$/ : /no-store/
    for (const { headers } of answers) expect(headers.get('cache-control')).toMatch(caching)
  }
})

test('a picture that is served again from memory has the same headers', async () => {
  const picture = await uploadPicture(client)
  await client.create(article('again', { content: [showing(picture)] }))
  const headersOf = async () => ({
    ...Object.fromEntries((await fetch(`${picture.url}?w=60&auto=format`)).headers),
    date: undefined,
  })
  const first = await headersOf()
  expect(first).toMatchObject({ 'x-frame-options': 'SAMEORIGIN', vary: 'Accept' })
  expect(await headersOf()).toEqual(first)
})

test('a browser that holds a copy is told when it is still good, and when it has been withdrawn', async () => {
  const file = await uploadFile(client)
  await client.create(article('held', { content: [showing(file)] }))
  const holding = { 'If-None-Match': (await fetch(file.url)).headers.get('etag') }
  expect(await statusOf(file.url, holding)).toBe(304)
  await client.delete('held')
  expect(await statusOf(file.url, holding)).toBe(404)
  const page = await fetch(file.url, { headers: { Accept: 'text/html' } })
  expect([page.status, await page.text()]).toEqual([404, expect.stringContaining('not available')])
})

test('an article’s uploads and social image appear at its date, with no write to the store', async () => {
  const cover = await uploadPicture(client)
  const due = Date.now() + 3000
  await client.create(article('soon', { cover: showing(cover), date: new Date(due).toISOString() }))
  for (const url of [cover.url, '/social/blog/soon.png']) {
    await expect.poll(() => statusOf(url)).toBe(200)
    expect(Date.now()).toBeGreaterThanOrEqual(due)
  }
  expect(await showsMark(await (await site.fetch('/social/blog/soon.png')).arrayBuffer())).toBe(
    true,
  )
  await client.patch('soon').set({ 'cover.crop': CROP }).commit()
  const socialMark = async () =>
    showsMark(await (await site.fetch('/social/blog/soon.png')).arrayBuffer())
  expect(await socialMark()).toBe(false)
  await client.delete('soon')
  expect(await statusOf('/social/blog/soon.png')).toBe(404)
})

const imported = (n: number) => `redirect-${String(n).repeat(24)}`
const oldFiles = (file, address) => [{ _key: 'a', addresses: [address], assetId: file._id }]

test.each<[string, number, (file) => object[]]>([
  ['a link in a text', 200, ({ url }) => [article('l1', { content: [link(url)] })]],
  [
    'a link without a host',
    200,
    ({ path }) => [article('l2', { content: [link(`/lake/${path}`)] })],
  ],
  ['a button', 200, ({ url }) => [article('l3', { content: [{ _type: 'button', href: url }] })]],
  ['a redirect', 200, ({ url }) => [{ _id: 'l4', _type: 'redirect', from: '/prices', to: url }]],
  [
    'a link that no word carries any more',
    404,
    ({ url }) => [article('l5', { content: [{ ...link(url), children: [] }] })],
  ],
  [
    'the text of a service that has no page',
    404,
    (file) => [{ _id: 'l6', _type: 'service', name: 'Audit', content: [showing(file)] }],
  ],
  [
    'a former site’s file that its page no longer shows',
    404,
    (file) => [article('l7', { oldFiles: oldFiles(file, '/old/a.pdf') })],
  ],
  [
    'a former site’s file that a page links to by its old URL',
    200,
    (file) => [
      article('l8', { oldFiles: oldFiles(file, '/old/b.pdf') }),
      article('l9', { content: [link('https://old.example/Old/b.pdf')] }),
    ],
  ],
  [
    'a former site’s file that no page used',
    404,
    ({ url }) => [{ _id: imported(1), _type: 'redirect', from: '/old/c.pdf', to: url }],
  ],
  [
    'the same, once a page links to its old URL',
    200,
    ({ url }) => [
      { _id: imported(2), _type: 'redirect', from: '/old/d.pdf', to: url },
      article('l10', { content: [link('/old/d.pdf')] }),
    ],
  ],
])('%s gives a visitor %i', async (_, status, documentsFor) => {
  const file = await uploadFile(client)
  await client.mutate(documentsFor(file).map((create) => ({ create })))
  expect(await statusOf(file.url)).toBe(status)
})

test('the portrait of an author without a page is public only while a page presents them', async () => {
  const portrait = await uploadPicture(client)
  await client.create({ _id: 'newcomer', _type: 'author', name: 'New', image: showing(portrait) })
  const statuses = [await statusOf(portrait.url)]
  for (const fields of [
    { author: ref('newcomer'), date: '2999-01-01T00:00:00Z' },
    { author: ref('newcomer') },
    {},
    { content: [{ _type: 'people', _key: 'all' }] },
  ]) {
    await client.createOrReplace(article('by-newcomer', fields))
    statuses.push(await statusOf(portrait.url))
  }
  await client.delete('by-newcomer')
  expect(statuses).toEqual([404, 404, 200, 404, 200])
})

const sometimes = (value) => fc.option(value, { nil: undefined, freq: 2 })
const side = fc.integer({ min: 1, max: 700 })
const fraction = fc.double({ min: 0, max: 1, noNaN: true })
/** Most lie near the crop's edges, where rounding decides. */
const edge = (at: number) =>
  fc.oneof(
    fc.constant(at),
    fc.integer({ min: -20, max: 20 }).map((n) => at + n / 10),
    fc.integer({ min: -50, max: 450 }),
  )
const rect = fc.tuple(edge(100), edge(100), edge(300), edge(200)).map(String)
const parameters = fc.record({
  rect: fc.oneof(
    { weight: 6, arbitrary: rect },
    { weight: 1, arbitrary: fc.constantFrom(undefined, '') },
  ),
  ...Object.fromEntries(
    Object.entries({
      w: side,
      h: side,
      'min-w': side,
      'max-h': side,
      dpr: fc.constantFrom(1, 2),
      fit: fc.constantFrom('clip', 'crop', 'fill', 'fillmax', 'max', 'scale', 'min'),
      crop: fc.constantFrom('top', 'left', 'top,left', 'focalpoint', 'entropy'),
      'fp-x': fraction,
      'fp-y': fraction,
      fm: fc.constantFrom('jpg', 'pjpg', 'png', 'webp'),
      auto: fc.constant('format'),
      q: fc.integer({ min: 30, max: 100 }),
      pad: fc.integer({ min: 0, max: 30 }),
      blur: fc.integer({ min: 0, max: 40 }),
      sharp: fc.integer({ min: 0, max: 100 }),
      invert: fc.boolean(),
      flip: fc.constantFrom('h', 'v', 'hv'),
      or: fc.constantFrom(90, 180, 270),
      frame: fc.constant(1),
      dl: fc.constant(''),
    }).map(([name, value]) => [name, sometimes(value)]),
  ),
})
const tails = ['', '', '', '', '&rect=0,0,400,300', '&%72ect=0,0,400,300', '&dlRaw=true']

test.each(['png', 'jpeg', 'gif', 'svg'] as const)(
  'what is cropped off a %s never comes back, and nor does its name',
  async (format) => {
    const filename = `Client-Northwind.${format}`
    const picture = await client.assets.upload('image', await markedPicture(format), { filename })
    const cropped = showing(picture, { crop: CROP, hotspot: { x: 0, y: 0, width: 1, height: 1 } })
    const id = `cropped-${format}`
    await client.create(article(id, { cover: cropped, content: [cropped] }))
    const whole = await fetch(picture.url, { headers: staff })
    expect(await showsMark(await whole.arrayBuffer())).toBe(true)

    let served = 0
    const expectNoLeak = async (url: string) => {
      const answer = await fetch(new URL(url, site.url), { headers: { Accept: 'image/webp' } })
      expect(JSON.stringify([...answer.headers])).not.toContain('Northwind')
      if (answer.status !== 200) return void expect([400, 401, 404]).toContain(answer.status)
      served++
      expect(await showsMark(await answer.arrayBuffer()), url).toBe(false)
    }

    await expect.poll(() => statusOf(`/blog/${id}`)).toBe(200)
    const html = await site.text(`/blog/${id}`)
    expect(html).not.toMatch(/Northwind|data:image\/webp/)
    const shown = urlsIn(html).filter((url) => url.includes(picture.sha1hash))
    for (const url of [...shown, `/social/blog/${id}.png`]) await expectNoLeak(url)
    expect([shown.length > 3, served]).toEqual([true, shown.length + 1])

    for (const tail of ['', '?dl=', '?dlRaw=true', '/a.png', '?w=100', '?rect=0,0,400,300'])
      await expectNoLeak(picture.url + tail)
    expect(served).toBe(shown.length + 1)

    const asks = fc.asyncProperty(parameters, fc.constantFrom(...tails), (query, tail) => {
      const given = Object.entries(query).filter(([, value]) => value !== undefined)
      return expectNoLeak(`${picture.url}?${new URLSearchParams(given as string[][])}${tail}`)
    })
    await fc.assert(asks, { seed: 25, numRuns: 100 })
    expect(served).toBeGreaterThan(shown.length + 15)
  },
)

test('a whole picture downloads under its hash, and a file under its name', async () => {
  const uploads = [await uploadPicture(client, 'Northwind.png'), await uploadFile(client)]
  await client.create(article('names', { content: uploads.map((each) => showing(each)) }))
  const names = uploads.map(async ({ url }) =>
    (await fetch(`${url}?dl=`)).headers.get('content-disposition'),
  )
  expect(await Promise.all(names)).toEqual([
    `attachment; filename="${uploads[0].sha1hash}-400x300.png"`,
    'attachment; filename="Report.pdf"',
  ])
  await expect.poll(() => site.text('/blog/names')).toContain('Report.pdf')
  await client.patch(uploads[1]._id).set({ originalFilename: 'Sample.pdf' }).commit()
  await expect.poll(() => site.text('/blog/names')).not.toContain('Report.pdf')
})

/** The files in DATA_DIR that are named after an upload, or hold its name. */
const tracesOf = ({ sha1hash, originalFilename }) =>
  readdirSync(site.dataDir, { recursive: true, withFileTypes: true })
    .map((entry) => ({ entry, path: join(entry.parentPath, entry.name) }))
    .filter(
      ({ entry, path }) =>
        path.includes(sha1hash) ||
        (entry.isFile() && readFileSync(path).includes(`"originalFilename":"${originalFilename}"`)),
    )
    .map(({ path }) => path)

const logged = async () => {
  const { entries } = await (await site.client()).request({ uri: '/activity?groups=files' })
  return entries.map(({ summary }) => summary)
}

test('deleting for good names the pages in the way, and then leaves no trace but the log', async () => {
  const picture = await uploadPicture(client, 'Doomed.png')
  await client.create(article('uses', { title: 'Uses it', content: [showing(picture)] }))
  await client.create(article('drafts.links', { title: 'Links', content: [link(picture.url)] }))
  expect(await statusOf(`${picture.url}?w=50`)).toBe(200)
  expect(await rowOf(picture)).toMatchObject({
    name: 'Doomed.png',
    size: picture.size,
    uploader: 'test-editor',
    visibility: 'public',
    usedOn: [
      { id: 'uses', state: 'live' },
      { id: 'links', state: 'draft' },
    ],
  })
  await expect(erase(picture)).rejects.toThrow('Remove the file from “Uses it”, “Links” first.')
  await client.mutate([{ delete: { id: 'uses' } }, { delete: { id: 'drafts.links' } }])

  const contributor = await site.client({ role: 'contributor' })
  await expect(erase(picture, contributor)).rejects.toMatchObject({ statusCode: 403 })
  await expect(replace(picture, picture, contributor)).rejects.toMatchObject({ statusCode: 403 })
  expect(await statusOf('/lake/v1/uploads')).toBe(401)
  expect(tracesOf(picture).length).toBeGreaterThan(2)
  await erase(picture)
  expect(tracesOf(picture)).toEqual([])
  expect(await logged()).toContain('Deleted the picture “Doomed.png”')
})

test('replacing swaps a file in every version, keeps links and schedules working, and erases the old', async () => {
  const [first, second, third] = await Promise.all(
    ['First', 'Second', 'Third'].map((name) => uploadFile(client, `${name}.pdf`, name)),
  )
  const content = [showing(first), link(first.url)]
  await client.create(article('swap', { content }))
  await client.create(article('drafts.swap', { content }))
  await client.patch(first._id).set({ isPublic: true }).commit()
  await schedule('swap', { content })
  const reader = await share('swap')

  await expect(replace(first, first)).rejects.toThrow('the same file')
  await expect(replace(first, await uploadPicture(client))).rejects.toThrow('only by a picture')
  await expect(replace(first, await uploadFile(client, 'Notes.docx'))).rejects.toThrow(
    'another PDF',
  )
  await replace(first, second)
  await replace(second, third)

  const ids = ['swap', 'drafts.swap', 'schedule.publish.swap']
  const [live, ...others] = await client.getDocuments(ids)
  for (const document of [live, ...others]) {
    expect(JSON.stringify(document).match(/[0-9a-f]{40}/g)?.length).toBeGreaterThan(1)
    expect(JSON.stringify(document)).toContain(third._id)
    expect(JSON.stringify(document)).toContain(third.url)
  }
  expect(others[1].liveRevision).toBe(live._rev)
  expect(
    (await (await site.fetch('/api/draft-mode/status', { headers: reader })).json()).version,
  ).toBeTruthy()
  for (const old of [first, second]) {
    expect(await (await fetch(`${old.url}?dl=`)).text()).toBe('Third')
    expect(tracesOf(old)).toEqual([])
  }
  expect(await rowOf(third)).toMatchObject({ isPublicByLink: true })
  expect(await logged()).toContain('Replaced the file “First.pdf” with the file “Second.pdf”')
})

test('the old URL of a cropped picture leads to the same crop of its replacement, and no more', async () => {
  const [old, next] = [await uploadPicture(client), await uploadPicture(client)]
  await client.create(article('recrop', { content: [showing(old, { crop: CROP })] }))
  await replace(old, next)
  const answer = await fetch(`${old.url}?rect=100,100,300,200`)
  expect([answer.url, answer.status]).toEqual([`${next.url}?rect=100,100,300,200`, 200])
  expect(await statusOf(old.url)).toBe(404)
  expect(await rowOf(next)).toMatchObject({ visibility: 'cropped' })
})

test('Sanity’s own exporter gets the private uploads too, by URLs that end with its token', async () => {
  const file = await uploadFile(client, 'Private.pdf', 'For staff only')
  const token = (await site.cli(['token', 'create', 'exporter', '--role', 'viewer'])).stdout.trim()
  const exporter = client.withConfig({ token })
  const outputPath = join(site.folder, 'export.tar.gz')
  await exportDataset({ client: exporter, dataset: 'production', outputPath, drafts: true })
  expect(Object.values(readFiles(unpack(outputPath))).map(String)).toContain('For staff only')

  const lines = await exporter.request({ uri: '/data/export/production' })
  const { url } = JSON.parse(lines.split('\n').find((line) => line.includes('Private.pdf')))
  expect([await statusOf(url), await statusOf(file.url)]).toEqual([200, 404])
  await site.cli(['token', 'revoke', 'exporter'])
  expect(await statusOf(url)).toBe(404)
})
