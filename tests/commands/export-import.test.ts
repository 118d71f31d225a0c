import { createReadStream, existsSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { exportDataset } from '@sanity/export'
import { sanityImport } from '@sanity/import'
import { expect, test } from 'vitest'
import { contentOf, fill, storedIn } from './content'
import { emptySite, emptyStore, picture, refusal, succeed, writeFiles } from './support'

async function exported() {
  const source = await emptyStore()
  await fill(source.client)
  const file = join(source.site.folder, 'content.tar.gz')
  expect(await succeed(source.site, ['export', file])).toContain('4 documents and 3 assets')
  expect(statSync(file).mode & 0o077, 'what other users of the machine may do').toBe(0)
  return { ...source, file }
}

test.each(['embedded', 'hosted'])(
  'export, import into an empty %s store, export again: the same documents and asset bytes',
  async (mode) => {
    const source = await exported()
    const target = await emptyStore()
    const site = mode === 'hosted' ? await emptySite(target.hosted) : target.site
    expect(await succeed(site, ['import', source.file])).toBe(
      'Imported 4 documents and 3 assets.\n',
    )
    await succeed(site, ['export', 'again.tar.gz'])

    const first = contentOf(source.file)
    expect(Object.values(first.files)).toContainEqual(await picture('teal', 'jpeg'))
    expect(contentOf(join(site.folder, 'again.tar.gz'))).toEqual(first)
    expect(await storedIn(target.client)).toEqual(await storedIn(source.client))
    expect(existsSync(site.dataDir)).toBe(mode === 'embedded')
  },
)

test("Sanity's own importer reads our export", async () => {
  const source = await exported()
  const { client } = await emptyStore()
  await sanityImport(createReadStream(source.file), { client, operation: 'create' })
  expect(await storedIn(client)).toEqual(await storedIn(source.client))
})

test("we read what Sanity's own exporter writes", async () => {
  const [source, target] = [await emptyStore(), await emptyStore()]
  await fill(source.client)
  const outputPath = join(source.site.folder, 'theirs.tar.gz')
  await exportDataset({ client: source.client, dataset: 'production', outputPath, drafts: true })
  await succeed(target.site, ['import', outputPath])
  // Their exporter asks only Sanity's own CDN for originals, so the photo is the one visitors get.
  const query = `*[!defined(sha1hash)] {
    _id, _createdAt, title, author, to, "list": attachment.asset->{ sha1hash, originalFilename },
    "photo": coalesce(image, content[0]) { alt, hotspot, "width": asset->metadata.dimensions.width,
      ...asset->{ originalFilename, creditLine } }
  }`
  const expected = await source.client.fetch(query)
  expect(expected).toHaveLength(4)
  expect(await target.client.fetch(query)).toEqual(expected)
})

test('an export holds no lead and no preview secret', async () => {
  const { site, client } = await emptyStore()
  await client.mutate([
    { create: { _id: 'kept', _type: 'article' } },
    { create: { _id: 'lead.strayed', _type: 'lead' } },
    { create: { _id: 'drafts.s', _type: 'sanity.previewUrlSecret', secret: 'x' } },
    { create: { _id: 'share', _type: 'sanity.previewUrlShareAccess', secret: 'x' } },
  ])
  await client.withConfig({ dataset: 'private' }).create({ _id: 'lead.a', _type: 'lead' })
  site.env.SANITY_LEADS_DATASET = 'private'
  await succeed(site, ['export', 'content.tar.gz'])
  const { documents } = contentOf(join(site.folder, 'content.tar.gz'))
  expect(documents.map(({ _id }) => _id)).toEqual(['kept'])
})

test.each(['embedded', 'hosted'])(
  'in the %s store nothing is overwritten without --replace, or deleted without --prune',
  async (mode) => {
    const { client, file, hosted, site: own } = await exported()
    const site = mode === 'hosted' ? await emptySite(hosted) : own
    const before = await storedIn(client)
    await client.patch('a').set({ title: 'Edited' }).commit()
    await client.create({ _id: 'later', _type: 'article' })
    const titleAndLater = () => client.fetch('[*[_id == "a"][0].title, count(*[_id == "later"])]')

    expect(await refusal(site, ['import', file])).toMatch(
      /4 documents with the same id[^]+--replace/,
    )
    expect(await titleAndLater()).toEqual(['Edited', 1])
    expect(await succeed(site, ['import', file, '--replace'])).toContain('Kept 1 other document.')
    expect(await titleAndLater()).toEqual([before[0].title, 1])
    expect(await succeed(site, ['import', file, '--prune'])).toContain('Deleted 1 other document.')
    expect(await storedIn(client)).toEqual(before)
  },
)

test('content too large for one request reaches a hosted store with its references', async () => {
  const { client, hosted } = await emptyStore()
  const site = await emptySite(hosted)
  const lines = [0, 1, 2, 3, 4, 5].map((n) => {
    const next = n < 5 ? { _type: 'reference', _ref: `n${n + 1}` } : undefined
    return JSON.stringify({ _id: `n${n}`, _type: 'note', text: 'x'.repeat(1_000_000), next })
  })
  writeFiles(site.folder, { 'big.ndjson': lines.join('\n') })
  await succeed(site, ['import', 'big.ndjson'])
  expect(await client.fetch('*.next->_id')).toEqual(['n1', 'n2', 'n3', 'n4', 'n5', null])
})

test('an .ndjson file as Windows saves it imports, with the pictures beside it', async () => {
  const { site, client } = await emptyStore()
  const text = [
    '\uFEFF{"_id": "a", "_type": "note", "text": "Łódź", "items": [{"n": 1}], "_createdAt": "2022-02-01 17:30+0530"}',
    '',
    ' {"_type": "author", "image": {"_sanityAsset": "image@file://./my%20photo.png"}} ',
  ].join('\r\n')
  writeFiles(site.folder, {
    'NOTES.NDJSON': Buffer.from(text, 'utf16le'),
    'my photo.png': await picture(),
  })
  await succeed(site, ['import', 'NOTES.NDJSON'])
  expect(await client.getDocument('a')).toMatchObject({
    text: 'Łódź',
    _createdAt: '2022-02-01T12:00:00.000Z',
    items: [{ n: 1, _key: expect.any(String) }],
  })
  expect(await client.fetch('*[_type == "author"].image.asset->originalFilename')).toEqual([
    'my photo.png',
  ])
})

test('export refuses a DATA_DIR with no store, and will not overwrite another kind of file', async () => {
  expect(await refusal(await emptySite(), ['export', 'a.tar.gz'])).toContain('There is no store')
  const { site } = await emptyStore()
  writeFiles(site.folder, { 'notes.md': 'Mine' })
  expect(await refusal(site, ['export', 'notes.md'])).toContain('it is left alone')
  expect(await refusal(site, ['export', 'nowhere/a.tar.gz'])).toContain('no such file or folder')
})
