import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { OLD, page, post, upload, wxr } from '@/importers/wordpress/testing/export'
import { emptySite, emptyStore, picture, refusal, succeed, writeFiles } from './support'

const UPLOADS = `${OLD}/wp-content/uploads/2021/03`
const EXPORT = wxr(
  post(1, 'first', {
    content: `<a href="${OLD}/?p=2#h-end">Next</a>\n\n<img src="${UPLOADS}/a-9x9.png" alt="Teal">`,
    categories: ['Phishing'],
  }),
  post(2, 'second', { content: `<h2 id="h-end">The end</h2><a href="${UPLOADS}/b.pdf">Terms</a>` }),
  post(3, 'merger', { status: 'private', author: 'grace', tags: ['Takeover', 'Phishing'] }),
  page(4, 'services/audit', { post_parent: 5 }),
  page(5, 'services'),
  upload(6, 'a.png', {
    meta: { _wp_attachment_metadata: 'a:2:{s:5:"width";i:90;s:6:"height";i:90;}' },
  }),
  upload(7, 'b.pdf'),
  upload(8, 'unused.pdf'),
  upload(9, 'merger.pdf', { post_parent: 3 }),
)
const IMPORT = ['import', 'site.xml', '--uploads', 'uploads']

async function files() {
  const pdfs = ['b', 'unused', 'merger'].map((name) => [`uploads/2021/03/${name}.pdf`, name])
  return {
    'site.xml': EXPORT,
    'uploads/2021/03/a.png': await picture(),
    ...Object.fromEntries(pdfs),
  }
}

async function desk() {
  const store = await emptyStore()
  await store.client.create({ _id: 'settings', _type: 'settings' })
  writeFiles(store.site.folder, await files())
  const published = () =>
    store.client.fetch('*[defined(path.current)].path.current', {}, { perspective: 'published' })
  const draftAt = (path: string) =>
    store.client.fetch('*[path.current == $path && _id in path("drafts.**")][0]', { path })
  return { ...store, published, draftAt }
}

test.each(['embedded', 'hosted'])(
  'in the %s store all arrives as drafts, --publish publishes what was public, and nothing comes twice',
  async (kind) => {
    const { client, hosted, published, ...store } = await desk()
    const site = kind === 'hosted' ? await emptySite(hosted) : store.site
    writeFiles(site.folder, await files())
    expect(await succeed(site, IMPORT)).toMatch(
      /they are private.*\n +"upload-8"[^]*Imported 5 drafts, 1 picture and 3 files/,
    )
    expect(await published()).toEqual([])
    expect(await client.fetch('*[_type == "redirect"]', {}, { perspective: 'published' })).toEqual(
      [],
    )

    await succeed(site, ['import', 'site.xml', '--publish'])
    expect((await published()).sort()).toEqual([
      ...['ada-lovelace', 'first', 'phishing', 'second', 'services-2', 'services-audit'],
    ])
    const visible = await client.fetch('*[!defined(sha1hash)]', {}, { perspective: 'published' })
    expect(JSON.stringify(visible)).not.toMatch(/merger|grace|takeover/i)
    expect(JSON.stringify(visible)).toContain('/uploads/2021/03/unused.pdf')
    expect(
      await client.fetch(`*[path.current == "first"] { "author": author->name, "topics": topics[]->title,
        "link": content[0].markDefs[0] { "to": article->title, section }, "file": content[1].asset->originalFilename }`),
    ).toEqual([
      {
        author: 'Ada Lovelace',
        topics: ['Phishing'],
        link: { to: 'second', section: 'the-end' },
        file: 'a.png',
      },
    ])

    const before = await client.fetch('*')
    expect(await succeed(site, [...IMPORT, '--publish'])).toContain('Kept 5 documents')
    expect(await client.fetch('*')).toEqual(before)
  },
)

test('a second run adds missing pictures, but overwrites the staff’s work only with --replace', async () => {
  const { site, client, draftAt } = await desk()
  expect(await succeed(site, ['import', 'site.xml'])).toMatch(
    /"first".*Left out .*a.png: .*--uploads/,
  )
  const { _id } = await draftAt('second')
  const edited = await client.patch(_id).set({ title: 'Ours', 'path.current': 'moved' }).commit()

  expect(await succeed(site, IMPORT)).toContain('1 picture')
  expect((await draftAt('first')).content[1]).toMatchObject({ _type: 'image', alt: 'Teal' })
  expect(await succeed(site, [...IMPORT, '--publish'])).toMatch(/"second".*has been changed here/)
  expect(await client.fetch('*[_id match $id]', { id: _id.slice(-24) })).toEqual([edited])

  await succeed(site, [...IMPORT, '--replace'])
  expect(await draftAt('moved')).toMatchObject({ _id, title: 'second' })
})

test('the site’s own authors are used and left as they are, and its paths are not taken', async () => {
  const { site, client } = await desk()
  const slug = (current: string) => ({ _type: 'slug', current })
  const own = [
    await client.create({ _id: 'ada', _type: 'author', name: 'ada lovelace', path: slug('al') }),
    await client.create({ _id: 'ours', _type: 'article', title: 'Ours', path: slug('first') }),
  ]
  expect(await succeed(site, [...IMPORT, '--publish', '--replace'])).toContain(
    'The article "Ours" has the path "first". So this is at /blog/first-2.',
  )
  expect(await client.getDocuments(['ada', 'ours'])).toEqual(own)
  expect(await client.fetch('*[path.current == "first-2"].author._ref')).toEqual(['ada'])
  expect(await client.fetch('*[from == "/author/ada"].to')).toEqual(['/blog/author/al'])
})

test('a second blog does not take the first one’s old addresses, and the report says so', async () => {
  const { site, client } = await desk()
  const other = wxr(post(1, 'other'), post(1, 'twin'))
    .replaceAll(OLD, 'https://other.example')
    .replace('Ada Lovelace', 'Ada King')
  writeFiles(site.folder, { 'site.xml': wxr(post(1, 'first')), 'other.xml': other })
  await succeed(site, ['import', 'site.xml', '--publish'])
  expect(await succeed(site, ['import', 'other.xml', '--publish'])).toMatch(
    /"other".*\?p=1 is also that of "first"[^]*"Ada King".*\?author=7 is also that of "Ada Lovelace"/,
  )
  expect(await client.fetch('*["/?p=1" in oldAddresses].title')).toEqual(['first'])
  expect(await succeed(site, ['import', 'other.xml', '--publish'])).toMatch(
    /Imported 0 drafts[^]*Kept 2 documents/,
  )
})

test('a dry run reports what the import then does, and neither it nor a refusal makes a store', async () => {
  const site = await emptySite()
  const broken = { 'uploads/2021/03/a.png': 'No picture', 'cut.xml': EXPORT.slice(0, -99) }
  writeFiles(site.folder, { ...(await files()), ...broken })
  expect(await refusal(site, ['import', 'cut.xml'])).toMatch(/cut off[^]*Nothing was imported/)
  const rehearsed = await succeed(site, [...IMPORT, '--dry-run'])
  expect(existsSync(site.dataDir)).toBe(false)
  expect(rehearsed).toContain('a.png: The file is not an image')

  const lines = (report: string) => report.split('\n').filter((line) => /^("|With)/.test(line))
  expect(lines(await succeed(site, IMPORT))).toEqual(lines(rehearsed))
})

test('a post that cannot be stored arrives as an empty draft, and the rest are published', async () => {
  const { site, published, draftAt } = await desk()
  const huge = post(1, 'huge', { content: `<pre>${'x'.repeat(9_000_000)}</pre>` })
  writeFiles(site.folder, { 'site.xml': wxr(huge, post(2, 'fine')) })
  expect(await succeed(site, [...IMPORT, '--publish'])).toMatch(/"huge".*text is left out.*8 MB/)
  expect(await published()).toContain('fine')
  expect(await draftAt('huge')).toMatchObject({ title: 'huge' })
})

test('--download asks the export’s own site once for each file, and no other site', async () => {
  const { site } = await desk()
  const bytes = await picture()
  const asked: string[] = []
  const server = createServer(({ url = '' }, response) => {
    asked.push(url)
    response.writeHead(url.endsWith('a.png') ? 200 : 404).end(bytes)
  }).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => void server.close())
  const { port } = server.address() as { port: number }
  const images = [
    `${OLD}/a.png`,
    `${OLD}/a.png?w=9`,
    `${OLD}/b.png`,
    `http://localhost:${port}/c.png`,
  ]
  const content = images.map((src) => `<img src="${src}" alt="A">`).join('')
  const xml = wxr(post(1, 'a', { content })).replaceAll(OLD, `http://127.0.0.1:${port}`)
  writeFiles(site.folder, { 'site.xml': xml })

  await succeed(site, ['import', 'site.xml', '--download', '--dry-run'])
  expect(asked).toEqual([])
  expect(await succeed(site, ['import', 'site.xml', '--download'])).toMatch(
    /b.png: .*answers 404[^]*c.png: Files of other sites[^]*1 draft and 1 picture/,
  )
  expect(asked.sort()).toEqual(['/a.png', '/b.png'])
})

test('text that a class or a color may have hidden stays a draft until the owner says otherwise', async () => {
  const { site, published } = await desk()
  const xml = wxr(
    post(1, 'members', { content: '<p class="members-only">Some</p>' }),
    post(2, 'white', { content: '<p style="color:#fff">Some</p>' }),
    post(3, 'box', { content: '[vc_row el_class="d-none"]Some[/vc_row]' }),
  )
  writeFiles(site.folder, { 'site.xml': xml })
  expect(await succeed(site, [...IMPORT, '--publish'])).toMatch(
    /--ignore \.members-only[^]*--ignore colors[^]*--ignore \.d-none/,
  )
  expect(await published()).toEqual([])
  await succeed(site, [...IMPORT, '--publish', '--ignore', '.members-only,colors'])
  expect((await published()).sort()).toEqual(['ada-lovelace', 'members', 'white'])
})
