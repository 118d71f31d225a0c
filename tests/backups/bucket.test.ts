// Against a real S3 server, with keys from the stock age tool.
import { execFileSync } from 'node:child_process'
import { createHash, randomBytes } from 'node:crypto'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { parseSettings } from '@/config/settings'
import { nameAt } from '@/backup/names'
import { BackupRecords } from '@/backup/records'
import { S3Folder } from '@/backup/s3'
import { S3_DEADLINES } from '@/backup/s3-request'
import { backUp } from '@/backup/make-backup'
import { fill, storedIn } from '../commands/content'
import {
  emptySite,
  emptyStore,
  readFiles,
  refusal,
  serveStore,
  succeed,
  writeFiles,
} from '../commands/support'
import { contact, message } from '../leads/submit'
import { MAIL_TO, MailServer } from '../support/mail'
import { program } from '../support/program'
import { ageKey, startS3 } from '../support/s3'
import { freePort } from '../support/site'
import { startRelay } from './relay'

let s3: Awaited<ReturnType<typeof startS3>>
beforeAll(async () => void (s3 = await startS3()))
afterAll(() => s3?.stop())

const key = ageKey()
const LATEST = ['restore', '--latest', '--identity', 'key.txt']

const oldNames = (count: number) =>
  Array.from(
    { length: count },
    (_, at) => `${nameAt('site', new Date(Date.UTC(2020, 0, 2 + at)))}.tar.gz.age`,
  )

async function storeWithBucket(prefix: string) {
  const store = await emptyStore()
  store.site.env = s3.env(prefix, key.publicKey)
  writeFiles(store.site.folder, { 'key.txt': key.file })
  await fill(store.client)
  const backUp = async () => /to (.*)/.exec(await succeed(store.site, ['backup']))[1]
  return { ...store, backUp }
}

test('with only the key and the settings, everything is back; the stock age tool opens it too', async () => {
  const { site, client, lake, stop, backUp } = await storeWithBucket('Our firm/sïte')
  // More than one part of an upload.
  await client.assets.upload('file', randomBytes(18 * 1024 ** 2))
  lake.users.add({ email: 'ada@example.com', role: 'editor' })
  const [content, uploads] = [await storedIn(client), readFiles(join(site.dataDir, 'assets'))]
  const object = await s3.read(await backUp())
  await stop()

  writeFiles(site.folder, { 'got.age': object })
  execFileSync(program('age'), ['-d', '-i', 'key.txt', '-o', 'got.tar.gz', 'got.age'], {
    cwd: site.folder,
  })
  // As Windows PowerShell saves it.
  writeFiles(site.folder, {
    windows: Buffer.from(`\ufeff${key.file.replaceAll('\n', '\r\n')}`, 'utf16le'),
  })
  for (const args of [
    ['restore', 'got.tar.gz'],
    ['restore', 'got.age', '--identity', 'windows'],
    ['restore', '--latest', '--identity', '-'],
  ]) {
    rmSync(site.dataDir, { recursive: true })
    await succeed(site, args, { input: key.file })
    const restored = await serveStore(site)
    expect(await storedIn(restored.client)).toEqual(content)
    expect(restored.lake.users.require('ada@example.com').role).toBe('editor')
    const back = readFiles(join(site.dataDir, 'assets'))
    expect(Object.keys(uploads).filter((name) => !back[name].equals(uploads[name]))).toEqual([])
    await restored.stop()
  }
})

test('a wrong key, a cut-off object or an unreachable bucket changes nothing and says why', async () => {
  const { site, client, backUp } = await storeWithBucket('refusals')
  const location = await backUp()
  await client.create({ _id: 'after', _type: 'note' })
  const before = await client.fetch('*')
  const expectRefusal = async (reason: string, args = LATEST, env = {}) =>
    expect(await refusal(site, args, { env })).toMatch(
      new RegExp(`${reason}.*\nNothing was changed`),
    )

  writeFiles(site.folder, { other: ageKey().file })
  await expectRefusal('encrypted for another key', LATEST.with(-1, 'other'))
  await expectRefusal('is encrypted.*--identity', ['restore', '--latest'])
  await expectRefusal('SignatureDoesNotMatch', LATEST, { AWS_SECRET_ACCESS_KEY: 'wrong' })
  await expectRefusal('NoSuchKey', LATEST.with(1, location.replace('site-2', 'site-1')))
  await expectRefusal('BACKUP_S3_URL is not set', LATEST, { BACKUP_S3_URL: '' })
  await expectRefusal('There is no backup in', LATEST, { BACKUP_S3_URL: `${s3.url}/Refusals` })
  const closed = { BACKUP_S3_URL: `http://127.0.0.1:${await freePort()}/backups` }
  await expectRefusal('could not be reached.*ECONNREFUSED', LATEST, closed)
  const whole = await s3.read(location)
  for (const length of [whole.length - 1, 100]) {
    await s3.send('PUT', location, whole.subarray(0, length))
    await expectRefusal('cut off or corrupt')
  }
  const secret = /AGE-SECRET\S+/.exec(key.file)[0]
  expect(await refusal(site, LATEST.with(-1, secret))).not.toContain(secret)
  expect(await client.fetch('*')).toEqual(before)
})

test('after a change of the public key, no backup counts until there is a new one', async () => {
  const { site, backUp } = await storeWithBucket('new-key')
  await backUp()
  const lastWith = (BACKUP_RECIPIENT) =>
    new BackupRecords(parseSettings({ ...site.env, DATA_DIR: site.dataDir, BACKUP_RECIPIENT }))
      .list()
      .at(-1).last
  expect([lastWith(key.publicKey), lastWith(ageKey().publicKey)]).toEqual([
    expect.any(Object),
    undefined,
  ])
})

test('old objects are deleted only after the new one has been read back whole', async () => {
  const { site } = await storeWithBucket('kept')
  const settings = parseSettings({ ...site.env, DATA_DIR: site.dataDir })
  const objects = new S3Folder(settings.backups.bucket)
  const old = oldNames(8)
  for (const name of ['mine.txt', ...old]) await s3.send('PUT', `${s3.url}/kept/${name}`, 'x')
  await s3.send('POST', `${s3.url}/kept/${old[0]}?uploads`)
  const unfinished = async () => String(await s3.read(`${s3.url}?uploads`)).includes('<Upload>')
  expect(await unfinished()).toBe(true)

  vi.spyOn(S3Folder.prototype, 'read').mockImplementationOnce(() => objects.read('mine.txt'))
  const job = { kind: 'bucket', mayJoin: true } as const
  expect((await backUp(settings, job)).trouble.problem).toContain('differs from what was sent')
  expect(await objects.list()).toEqual(['mine.txt', ...old])

  const { made } = await backUp(settings, job)
  const kept = ['mine.txt', ...old.slice(2), made.location.split('/').at(-1)]
  expect([await objects.list(), await unfinished()]).toEqual([kept, false])
  expect(await objects.list({ 'max-keys': '2' })).toEqual(kept)
})

/** A site that backs up to a new bucket. Object Lock switches its versioning on. */
async function siteWithLockingBucket(name: string) {
  const url = s3.url.replace(/backups$/, name)
  await s3.send('PUT', url, undefined, { 'x-amz-bucket-object-lock-enabled': 'true' })
  const { site } = await storeWithBucket(name)
  const settingsFor = (address: string) =>
    parseSettings({ ...site.env, BACKUP_S3_URL: `${address}/site`, DATA_DIR: site.dataDir })
  const objects = new S3Folder(settingsFor(url).backups.bucket)
  return {
    url,
    objects,
    run: (address = url) => backUp(settingsFor(address), { kind: 'bucket', mayJoin: true }),
    stored: async () => [...new Set((await objects.versions()).map(({ name }) => name))].sort(),
  }
}

const md5 = (body: string | Buffer) => createHash('md5').update(body).digest('base64')

test('with versioning, an expired backup is deleted for good, and one hidden too early is not', async () => {
  const { url, objects, run, stored } = await siteWithLockingBucket('versions')
  const old = oldNames(9)
  for (const name of ['mine.txt', ...old]) await s3.send('PUT', `${url}/site/${name}`, 'x')
  for (const name of ['mine.txt', old[0], old[8]]) await objects.remove(name)
  const { made, trouble } = await run()
  expect(trouble).toBeUndefined()
  expect(await stored()).toEqual(['mine.txt', ...old.slice(2), made.location.split('/').at(-1)])
  expect(await objects.versions({ 'max-keys': '3' })).toHaveLength(
    (await objects.versions()).length,
  )
})

test('with Object Lock a backup works, and a lock is reported only if it outlasts the promised day', async () => {
  const { url, objects, run, stored } = await siteWithLockingBucket('locked')
  const rule = `<ObjectLockConfiguration><ObjectLockEnabled>Enabled</ObjectLockEnabled><Rule><DefaultRetention><Mode>COMPLIANCE</Mode><Days>30</Days></DefaultRetention></Rule></ObjectLockConfiguration>`
  const put = async (address: string, body: string) =>
    expect((await s3.send('PUT', address, body, { 'Content-MD5': md5(body) })).status).toBe(200)
  await put(`${url}?object-lock`, rule)
  // SeaweedFS takes a part without a checksum, where Amazon and Backblaze do not.
  const relay = await startRelay(url, ({ method, headers }, body) =>
    method === 'PUT' && headers['content-md5'] !== md5(body) ? [400, 'InvalidRequest'] : 'pass',
  )
  // Two of one day, of which the earlier has expired.
  const day = Math.floor(Date.now() / 86_400_000 - 4) * 86_400_000
  const recent = [day, day + 1].map((time) => `${nameAt('site', new Date(time))}.tar.gz.age`)
  for (const name of recent) await put(`${url}/site/${name}`, 'x')
  expect(await run(relay.url)).toEqual({ made: expect.any(Object), trouble: undefined })
  expect(await objects.list()).not.toContain(recent[0])
  expect(await stored()).toContain(recent[0])

  for (const name of oldNames(9)) await put(`${url}/site/${name}`, 'x')
  expect((await run()).trouble.problem).toMatch(/^Object Lock keeps an expired one.* until 20/)
})

test.each([/versions/, /versionId/])('a key that is refused %s is reported', async (refused) => {
  const { url, run } = await siteWithLockingBucket(`no-${refused.source.toLowerCase()}-key`)
  for (const name of oldNames(9)) await s3.send('PUT', `${url}/site/${name}`, 'x')
  const relay = await startRelay(url, (request) =>
    refused.test(request.url.split('?')[1]) ? [403, 'AccessDenied'] : 'pass',
  )
  expect((await run(relay.url)).trouble.problem).toContain('keeps deleted ones as old versions')
})

const folderAt = (url: string, deadlines = {}) =>
  new S3Folder(parseSettings({ ...s3.env('', key.publicKey), BACKUP_S3_URL: url }).backups.bucket, {
    ...S3_DEADLINES,
    pauseSeconds: 0.01,
    ...deadlines,
  })

test('every call of an upload and a download survives a dropped connection and a lost answer', async () => {
  const attempts = new Map<string, number>()
  const relay = await startRelay(s3.url, ({ method, url, headers }) => {
    const call = [method, url, headers.range].join()
    attempts.set(call, (attempts.get(call) ?? 0) + 1)
    return (['drop', 'cut'] as const)[attempts.get(call) - 1] ?? 'pass'
  })
  const objects = folderAt(`${relay.url}/drops`)
  const bytes = randomBytes(17 * 1024 ** 2)
  await objects.write('big', Readable.from([bytes]))
  expect((await buffer(await objects.read('big'))).equals(bytes)).toBe(true)
})

test('a part that hangs is sent again', async () => {
  let puts = 0
  const relay = await startRelay(s3.url, ({ method }) =>
    method === 'PUT' && puts++ === 0 ? 'hang' : 'pass',
  )
  await folderAt(`${relay.url}/hangs`, { answerSeconds: 6 }).write(
    'x',
    Readable.from([Buffer.from('abc')]),
  )
  expect(String(await s3.read(`${s3.url}/hangs/x`))).toBe('abc')
})

test.each(['hang', 'trickle'] as const)(
  'a store whose answers %s misses the deadline',
  async (how) => {
    const relay = await startRelay(s3.url, () => how)
    const objects = folderAt(relay.url, { answerSeconds: 0.2 })
    for (const call of [
      () => objects.list(),
      () => objects.read('x'),
      () => objects.remove('x'),
      () => objects.write('x', Readable.from([])),
    ])
      await expect(call()).rejects.toThrow('no answer within 0.2 seconds')
  },
)

test('a URL with the bucket in its host is refused by name', async () => {
  const relay = await startRelay(s3.url, () => [404, 'NoSuchKey'])
  await expect(folderAt(relay.url).list()).rejects.toThrow('names the bucket in its host')
})

test('the server backs up by itself, and after losing its data does not bury the backups', async () => {
  const mail = await MailServer.start()
  onTestFinished(() => mail.stop())
  const site = await emptySite({ ...mail.env, ...s3.env('server', key.publicKey), BACKUP_DIR: '' })
  writeFiles(site.folder, { 'key.txt': key.file })
  await site.start()
  await expect.poll(() => site.output.match(/backup\.made/g)?.length, { timeout: 120_000 }).toBe(2)
  await contact(site, message({ name: 'Kept Safe' }))
  await succeed(site, ['backup'])
  await site.stop()

  rmSync(site.dataDir, { recursive: true })
  await site.start()
  const warnings = () => mail.find({ to: MAIL_TO, text: 'backups that this site did not make' })
  await expect.poll(warnings, { timeout: 120_000 }).toHaveLength(1)
  await site.stop()
  expect((await site.cli(['backup'])).stderr).toContain('backup --force')

  await succeed(site, LATEST)
  await site.start()
  expect(await (await site.client({ dataset: 'leads' })).fetch('*.name')).toContain('Kept Safe')
  await expect
    .poll(() => site.output.match(/backup\.made location="http/g).length, { timeout: 120_000 })
    .toBe(2)
})
