import { once } from 'node:events'
import { existsSync, mkdirSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { request as httpRequest } from 'node:http'
import { dirname, join } from 'node:path'
import { json } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { limits } from '../limits'
import { lakeForTest } from '../testing/test-lake'

const MB = 1024 * 1024
const HOUR = 3_600_000

async function store() {
  const t = await lakeForTest()
  const folder = join(t.directory, 'assets/production')
  const sizesOnDisk = () =>
    (existsSync(folder) ? readdirSync(folder) : []).map(
      (name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size,
    )
  const startUpload = (headers = t.admin) =>
    httpRequest(`${t.url}/v1/assets/files/production`, { method: 'POST', headers })
  return { ...t, folder, sizesOnDisk, startUpload }
}

test('uploads go to disk as they arrive, and those that pause hold no other up', async () => {
  const { startUpload, sizesOnDisk, client } = await store()
  const uploads = Array.from({ length: 30 }, () => startUpload())
  uploads.forEach((upload, n) => upload.write(Buffer.alloc(MB / 4, n)))
  await expect.poll(sizesOnDisk).toEqual(uploads.map(() => MB / 4))
  await client.assets.upload('file', Buffer.from('Meanwhile'))

  const finish = async (upload, n) => {
    const [response] = await once(upload.end('end'), 'response')
    const { document } = (await json(response)) as { document: { url: string } }
    const stored = Buffer.from(await (await fetch(document.url)).arrayBuffer())
    return stored.equals(Buffer.concat([Buffer.alloc(MB / 4, n), Buffer.from('end')]))
  }
  expect(await Promise.all(uploads.map(finish))).toEqual(uploads.map(() => true))
  expect(sizesOnDisk()).toHaveLength(31)
})

test('an upload that is cut off, too large or no longer allowed leaves no file', async () => {
  const { startUpload, sizesOnDisk, signIn, lake } = await store()
  const cut = startUpload().on('error', () => {})
  cut.write('Hello')
  await expect.poll(sizesOnDisk).toEqual([5])
  cut.destroy()
  await expect.poll(sizesOnDisk).toEqual([])

  const large = startUpload()
  large.write(Buffer.alloc(limits.uploadBytes + 8 * MB))
  const [[refusal]] = await Promise.all([once(large.end(), 'response'), once(large, 'finish')])
  expect([refusal.statusCode, sizesOnDisk()]).toEqual([413, []])

  const { user, headers } = signIn('editor')
  const late = startUpload(headers)
  late.write('Hello')
  await expect.poll(sizesOnDisk).toEqual([5])
  lake.users.remove(user.email)
  const [response] = await once(late.end(), 'response')
  expect([response.statusCode, sizesOnDisk()]).toEqual([401, []])
})

test('what a killed process left of an upload is removed, and nothing else', async () => {
  const { client, lake, folder, directory } = await store()
  await client.assets.upload('file', Buffer.from('Hello'))
  const [kept] = readdirSync(folder)
  const [unclaimed, importing, fromBefore] = ['a', 'b', 'c'].map((c) => `${c.repeat(40)}.pdf`)
  const now = Date.now() + 25 * HOUR
  const written = {
    'left.part': now - 2 * HOUR,
    'under-way.part': now,
    [unclaimed]: Date.now() + 1000,
    [importing]: now - 2 * HOUR,
    [fromBefore]: 0,
  }
  for (const [name, time] of Object.entries(written)) {
    writeFileSync(join(folder, name), 'Hel')
    utimesSync(join(folder, name), new Date(time), new Date(time))
  }
  const copies = join(directory, 'cache/images')
  for (const path of [`production/${kept}/a`, `production/${unclaimed}/a`, 'of-no-upload']) {
    mkdirSync(dirname(join(copies, path)), { recursive: true })
    writeFileSync(join(copies, path), 'Hel')
  }

  await lake.removeLeftoverUploads(now)
  expect(readdirSync(folder).sort()).toEqual([kept, importing, fromBefore, 'under-way.part'].sort())
  expect(readdirSync(copies, { recursive: true }).sort()).toEqual([
    'production',
    `production/${kept}`,
    `production/${kept}/a`,
  ])
})
