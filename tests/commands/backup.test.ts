import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from '@photostructure/sqlite'
import { create } from 'tar'
import { expect, test } from 'vitest'
import { writeManifest } from '@/backup/manifest'
import { fill, storedIn } from './content'
import {
  emptySite,
  emptyStore,
  readFiles,
  refusal,
  serveStore,
  succeed,
  unpack,
  writeFiles,
} from './support'

test('a backup taken under writes restores whole: content, history, files, leads and accounts', async () => {
  const { site, client, lake } = await emptyStore()
  await fill(client)
  const content = await storedIn(client)
  const token = lake.tokens.create('script', 'administrator')
  lake.users.add({ email: 'ada@example.com', role: 'editor' })
  const leads = client.withConfig({ dataset: 'private' })
  await leads.create({ _id: 'counter', _type: 'counter', n: 0 })

  let acknowledged = 0
  const write = async () => {
    const asset = await leads.assets.upload('file', Buffer.from(`File ${acknowledged}`))
    await leads
      .transaction()
      .create({ _type: 'lead', file: { _type: 'reference', _ref: asset._id } })
      .patch('counter', { inc: { n: 1 } })
      .commit()
    acknowledged++
  }
  await write()
  let done = false
  const file = join(site.folder, 'all.tar.gz')
  const backup = succeed(site, ['backup', file]).finally(() => (done = true))
  while (!done) await write()
  await backup
  expect(statSync(file).mode & 0o077).toBe(0)

  const fresh = await emptySite()
  await succeed(fresh, ['restore', file])
  const restored = await serveStore(fresh)
  const script = restored.client.withConfig({ token })
  expect(await storedIn(script)).toEqual(content)
  const assets = (dataDir) => readFiles(join(dataDir, 'assets/production'))
  expect(assets(fresh.dataDir)).toEqual(assets(site.dataDir))
  expect(restored.lake.users.require('ada@example.com').role).toBe('editor')

  const { n, urls } = await script
    .withConfig({ dataset: 'private' })
    .fetch('{"n": *[_id == "counter"][0].n, "urls": *[_type == "lead"].file->url}')
  expect(n).toBeGreaterThan(0)
  const texts = await Promise.all(urls.map(async (url) => (await fetch(url)).text()))
  expect(new Set(texts)).toEqual(new Set(Array.from({ length: n }, (_, at) => `File ${at}`)))
  const history = await script.request({
    url: '/data/history/private/transactions/counter?limit=1',
  })
  expect(JSON.parse(history).documentIDs).toEqual(['counter'])
})

test('restore keeps the present data as a backup, which undoes it and is never the latest', async () => {
  const { site, client, lake, stop } = await emptyStore()
  lake.users.add({ email: 'ada@example.com', role: 'editor' })
  await client.create({ _id: 'before', _type: 'note' })
  await succeed(site, ['backup', 'all.tar.gz'])
  await client.create({ _id: 'after', _type: 'note', text: 'a later secret' })
  await client.assets.upload('file', Buffer.from('a later secret'))
  const later = await client.fetch('*._id')
  await stop()

  const kept = /kept for 30 days in (.*)/.exec(await succeed(site, ['restore', 'all.tar.gz']))[1]
  const restored = await serveStore(site)
  expect(await restored.client.fetch('*._id')).toEqual(['before'])
  expect(readFiles(join(site.dataDir, 'assets'))).toEqual({})
  await restored.stop()
  expect(await succeed(site, ['backup', '--list'])).toBe(`${kept}\n`)
  expect(await refusal(site, ['restore', '--latest'])).toContain('There is no backup')

  await succeed(site, ['restore', kept])
  expect(await (await serveStore(site)).client.fetch('*._id')).toEqual(later)
  expect(String(Object.values(readFiles(join(site.dataDir, 'assets'))))).toBe('a later secret')
})

test('restore verifies first: a bad backup changes nothing and says why', async () => {
  const { site, client } = await emptyStore()
  await fill(client)
  await succeed(site, ['backup', 'all.tar.gz'])
  await succeed(site, ['export', 'content.tar.gz'])
  await client.create({ _id: 'after', _type: 'note' })
  const before = await client.fetch('*')
  const good = readFileSync(join(site.folder, 'all.tar.gz'))

  const repacked = async (name, change) => {
    writeFiles(site.folder, { [name]: good })
    const cwd = unpack(join(site.folder, name))
    await change(cwd)
    await create({ cwd, gzip: true, file: join(site.folder, name) }, readdirSync(cwd))
  }
  writeFiles(site.folder, { cut: good.subarray(0, -100), text: 'Hello' })
  await repacked('changed', (folder) => writeFiles(folder, { 'lake.sqlite': 'Hello' }))
  await repacked('newer', async (folder) => {
    new DatabaseSync(join(folder, 'lake.sqlite')).exec('PRAGMA user_version = 999')
    rmSync(join(folder, 'manifest.json'))
    await writeManifest(folder, new Date())
  })
  for (const [file, reason] of Object.entries({
    cut: 'is cut off',
    text: 'is not a .tar.gz archive',
    absent: 'no such file',
    changed: 'lake.sqlite is missing or has changed',
    newer: 'written by a newer release',
    'content.tar.gz': 'For an export, use import',
  })) {
    const message = await refusal(site, ['restore', file])
    expect(message).toContain(reason)
    expect(message).toContain('Nothing was changed.')
  }
  expect(await client.fetch('*')).toEqual(before)
  expect(readdirSync(site.dataDir).filter((name) => name.startsWith('.'))).toEqual([])
})

test("a missing or damaged store never overwrites yesterday's backup", async () => {
  const { site, stop } = await emptyStore()
  await succeed(site, ['backup', 'all.tar.gz'])
  await stop()
  const yesterday = readFileSync(join(site.folder, 'all.tar.gz'))
  writeFiles(site.folder, { 'damaged/lake.sqlite': 'not a database'.repeat(100) })
  const backUp = (DATA_DIR) => refusal(site, ['backup', 'all.tar.gz'], { env: { DATA_DIR } })

  expect(await backUp('typo')).toContain('There is no store')
  expect(existsSync(join(site.folder, 'typo'))).toBe(false)
  expect(await backUp('damaged')).toContain('not a database')
  expect(readFileSync(join(site.folder, 'all.tar.gz'))).toEqual(yesterday)
  const said = await succeed(site, ['restore', 'all.tar.gz'], { env: { DATA_DIR: 'damaged' } })
  expect(said).toContain('Everything is replaced because the store in DATA_DIR is damaged.')
  expect(String(readFiles(/days in (.*)/.exec(said)[1])['lake.sqlite'])).toContain('not a database')
})
