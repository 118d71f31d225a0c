import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryDirectory } from '@/lake/testing/bundle'
import { lakeForTest } from '@/lake/testing/test-lake'
import { embeddedDataset } from '@/server/store/datasets/embedded-dataset'
import { writeExport } from './write-export'

async function storeWithFiles() {
  const t = await lakeForTest()
  for (const text of ['one', 'two', 'three']) {
    const { _id: _ref } = await t.client.assets.upload('file', Buffer.from(text))
    await t.client.create({ _id: `uses-${_ref}`, _type: 'note', file: { asset: { _ref } } })
  }
  const ids = await t.client.fetch<string[]>('*[defined(sha1hash)]._id')
  const file = join(temporaryDirectory(), 'export.tar.gz')
  return { ...t, ids, file, dataset: embeddedDataset(t.lake, 'production') }
}

test('an export during which uploads are deleted holds one moment', async () => {
  const { client, ids, file, dataset } = await storeWithFiles()
  const [saved, unread, kept] = ids
  const readAsset = async (asset) => {
    if (asset._id === unread) {
      await client.mutate(
        [saved, unread].flatMap((id) => [{ delete: { id: `uses-${id}` } }, { delete: { id } }]),
      )
    }
    return dataset.readAsset(asset)
  }
  expect(await writeExport({ ...dataset, readAsset }, file)).toEqual({ documents: 1, assets: 1 })
  const everything =
    String(execFileSync('tar', ['-tzf', file])) + execFileSync('tar', ['-xzOf', file])
  expect(new Set(everything.match(/[0-9a-f]{40}/g))).toEqual(new Set([kept.split('-')[1]]))
})

test('an export still fails if a file is missing from the store', async () => {
  const { lake, ids, file, dataset } = await storeWithFiles()
  lake.files.remove('production', `${ids[1].split('-')[1]}.bin`)
  await expect(writeExport(dataset, file)).rejects.toThrow(`"${ids[1]}" is missing`)
})
