import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { Header } from 'tar'
import { expect, test } from 'vitest'
import { fill } from './content'
import { emptySite, emptyStore, picture, readFiles, refusal, succeed, writeFiles } from './support'

/** Written by hand, since `tar` itself refuses to write most of these. */
function archiveOf(entries) {
  const blocks = entries.flatMap(({ content = '', ...fields }) => {
    const bytes = Buffer.from(content)
    const header = new Header({ type: 'File', size: bytes.length, ...fields })
    header.encode()
    return [header.block, bytes, Buffer.alloc(-bytes.length & 511)]
  })
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]))
}

const data = (...documents) => ({
  path: 'export/data.ndjson',
  content: [{ _id: 'fine', _type: 'note' }, ...documents].map((d) => JSON.stringify(d)).join('\n'),
})
const showing = (path) => ({ _id: 'b', _type: 'note', image: { _sanityAsset: `image@${path}` } })

function changed(bytes, at) {
  const copy = Buffer.from(bytes)
  copy[at] ^= 0xff
  return copy
}

test('a cut-off, corrupt or unsafe archive changes nothing and says why', async () => {
  const source = await emptyStore()
  await fill(source.client)
  await succeed(source.site, ['export', 'good.tar.gz'])
  const good = readFileSync(join(source.site.folder, 'good.tar.gz'))
  const tar = gunzipSync(good)
  const { site, client } = await emptyStore()
  const outside = join(site.folder, 'outside')
  const png = { path: 'export/images/a.png', content: await picture() }

  for (const [archive, reason] of [
    [good.subarray(0, good.length / 2), /is cut off/],
    [good.subarray(0, -3), /is cut off/],
    [tar.subarray(0, -1024), /is cut off/],
    [changed(good, good.length >> 1), /is corrupt/],
    [gzipSync(changed(tar, tar.indexOf('a,b\r\n'))), /files\/\w+\.csv: The file is corrupt/],
    [archiveOf([data(), { path: 'export/../../outside' }]), /leads outside the archive/],
    [archiveOf([data(), { path: outside }]), /leads outside the archive/],
    [archiveOf([{ path: 'export', type: 'SymbolicLink', linkpath: site.folder }]), /is a link/],
    [archiveOf([data(showing('file://../outside'))]), /data.ndjson:2: The path .* leads outside/],
    [archiveOf([data(showing('file://./images/a.png'))]), /:2: The image .* is missing/],
    [
      archiveOf([data(), png, { path: 'export/images/b.png', content: 'x' }]),
      /b.png.*not an image/,
    ],
    [archiveOf([data({ _id: 'b', _type: 'note', to: { _ref: 'c' } }), png]), /:2: .*"c", which/],
    [archiveOf([png]), /has no .ndjson file/],
  ]) {
    writeFiles(site.folder, { 'bad.tar.gz': archive })
    const message = await refusal(site, ['import', 'bad.tar.gz'])
    expect(message).toMatch(reason)
    expect(message).toMatch(/\nNothing was imported.\n$/)
  }
  expect(await client.fetch('*')).toEqual([])
  expect(readFiles(join(site.dataDir, 'assets'))).toEqual({})
  expect(existsSync(outside)).toBe(false)
})

test('an error found after an upload leaves nothing in a hosted store either', async () => {
  const { client, hosted } = await emptyStore()
  const site = await emptySite(hosted)
  writeFiles(site.folder, {
    'bad.tar.gz': archiveOf([
      data({ ...showing('file://./images/a.png'), to: { _ref: 'c' } }),
      { path: 'export/images/a.png', content: await picture() },
    ]),
  })
  expect(await refusal(site, ['import', 'bad.tar.gz'])).toContain('Nothing was imported.')
  expect(await client.fetch('*')).toEqual([])
})

test('every bad line of an .ndjson file is named in one run', async () => {
  const site = await emptySite()
  const lines = [
    '{"_id":"a","_type":"x"}',
    '{"_id":',
    '{"_id":"a","_type":"x"}',
    '{"_id":"b"}',
    '7',
  ]
  writeFiles(site.folder, { 'in.ndjson': lines.join('\n') })
  expect((await refusal(site, ['import', 'in.ndjson'])).split('\n')).toEqual([
    expect.stringMatching(/^in.ndjson:2: This is not one whole JSON document/),
    'in.ndjson:3: The id "a" is also at in.ndjson:1.',
    expect.stringMatching(/^in.ndjson:4: .* needs a _type/),
    'in.ndjson:5: This is not a document in { braces }.',
    'Nothing was imported.',
    '',
  ])
})

test('an empty file is refused, so that --prune cannot empty the site', async () => {
  const site = await emptySite()
  writeFiles(site.folder, { 'in.ndjson': '\n' })
  expect(await refusal(site, ['import', 'in.ndjson', '--prune'])).toContain('no document')
})

test('types that the site cannot show are named, and alone they cannot prune it', async () => {
  const site = await emptySite()
  const foreign = '{"_type":"post"}\n{"_type":"category"}'
  writeFiles(site.folder, { 'in.ndjson': foreign, 'mixed.ndjson': `${foreign}\n{"_type":"page"}` })
  expect(await refusal(site, ['import', 'in.ndjson', '--prune'])).toMatch(
    /types: category, post\.[^]+would leave the site blank/,
  )
  expect(await succeed(site, ['import', 'mixed.ndjson', '--prune', '--dry-run'])).toMatch(
    /^Would import 3 documents[^]+types: category, post\./,
  )
  expect(existsSync(site.dataDir)).toBe(false)
})
