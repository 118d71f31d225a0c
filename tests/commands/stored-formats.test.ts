// Owners' data outlives releases. tests/fixtures holds a backup in every format that was ever
// stored, and none is ever changed. After adding a migration, run this once with WRITE_FIXTURE=1.
import { copyFileSync, existsSync, renameSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { DatabaseSync } from '@photostructure/sqlite'
import { expect, test } from 'vitest'
import { outdatedFormat } from '@/lake'
import { hashPassword, verifyPassword } from '@/lake/accounts/passwords'
import { hashSecret } from '@/platform/random'
import { migrations } from '@/lake/store/schema'
import { appCode } from '../support/authenticator'
import { PASSWORD } from '../support/site'
import { fill } from './content'
import { emptySite, emptyStore, readFiles, serveStore, succeed, unpack } from './support'

const TOKEN = 'not-a-secret'
const APP_KEY = 'A'.repeat(32)
const fixtureOf = (format) => resolve(`tests/fixtures/format-${format}.backup`)
const newest = fixtureOf(migrations.length)

test.runIf(process.env.WRITE_FIXTURE && !existsSync(newest))(
  'write the newest fixture',
  async () => {
    const { site, client, lake } = await emptyStore()
    await fill(client)
    await client.patch('a').set({ title: 'Second' }).commit({ transactionId: 'second' })
    await client.patch('a').set({ title: 'Third' }).commit()
    await client
      .withConfig({ dataset: 'private' })
      .create({ _id: 'lead.a', _type: 'lead', name: 'Łukasz' })
    lake.users.add({
      email: 'ada@example.com',
      role: 'editor',
      passwordHash: await hashPassword(PASSWORD),
    })
    const { id } = lake.users.require('ada@example.com')
    lake.factors.add(id, { id: 'app', kind: 'app', name: 'App', key: APP_KEY, counter: 0 })
    lake.activity.record({}, 'people.added', 'From before')
    lake.tokens.create('script', 'administrator')
    lake.database.run('UPDATE tokens SET secret_hash = ?', hashSecret(TOKEN))
    await succeed(site, ['backup', newest])
  },
)

/** The store as a release of that format left it in DATA_DIR. */
function unpackFixture(site, format) {
  const copy = join(site.folder, 'fixture')
  copyFileSync(fixtureOf(format), copy)
  return unpack(copy)
}

test.each(migrations.map((_, index) => index + 1))(
  'data of format %i opens whole, and can be written to',
  async (format) => {
    const site = await emptySite()
    expect(await succeed(site, ['restore', fixtureOf(format)])).toContain('Restored')
    const header = readFiles(unpackFixture(site, format))['lake.sqlite']
    expect(header.readUInt32BE(60), "SQLite's user_version").toBe(format)

    const { lake, client: host, url, origin } = await serveStore(site)
    const client = host.withConfig({ token: TOKEN })
    expect(lake.database.version()).toBe(migrations.length)
    expect(await client.fetch('*[_type == "article"] { _id, title, "by": author->_id }')).toEqual([
      { _id: 'a', title: 'Third', by: 'z' },
      { _id: 'drafts.a', title: 'Café\u2028“x”\n😀', by: 'z' },
    ])
    const past = await client.request({
      url: '/data/history/production/documents/a?revision=second',
    })
    expect(past.documents).toMatchObject([{ title: 'Second' }])
    await expect(client.delete('z')).rejects.toMatchObject({ statusCode: 409 })

    const urls = await client.fetch('*[defined(sha1hash)] | order(originalFilename).url')
    expect(await (await fetch(urls[0])).text()).toBe('a,b\r\n')
    expect((await fetch(`${urls[2]}?w=10`)).headers.get('Content-Type')).toBe('image/jpeg')
    const ada = lake.users.require('ada@example.com')
    expect([ada.role, await verifyPassword(PASSWORD, ada.passwordHash)]).toEqual(['editor', true])
    const post = (page, fields, Cookie = '') =>
      fetch(`${url}/auth/${page}`, {
        method: 'POST',
        redirect: 'manual',
        headers: { Origin: origin, Cookie },
        body: new URLSearchParams(fields),
      })
    let answer = await post('sign-in', { email: ada.email, password: PASSWORD })
    if (format > 1) {
      const [attempt] = answer.headers.getSetCookie()[0].split(';')
      answer = await post('second-step', { code: appCode(APP_KEY) }, attempt)
      expect(lake.activity.list().at(-1).summary).toBe('From before')
    }
    expect(answer.headers.get('Location')).toBe('/studio')

    const leads = client.withConfig({ dataset: 'private' })
    expect(await leads.fetch('*.name')).toEqual(['Łukasz'])
    await leads.mutate([{ delete: { id: 'lead.a', purge: true } }])
    await client.patch('a').set({ title: 'Fourth' }).commit()
    expect([await leads.fetch('*'), (await client.getDocument('a')).title]).toEqual([[], 'Fourth'])
  },
)

test.each(migrations.map((_, index) => index + 1))(
  'a backup of format %i restores over a site in use, with and without --all',
  async (format) => {
    const { site, client, lake, stop } = await emptyStore()
    lake.users.add({ email: 'bob@example.com', role: 'administrator' })
    await client.create({ _id: 'mine', _type: 'article', title: 'Mine' })
    await client.withConfig({ dataset: 'private' }).create({ _type: 'lead', name: 'Mia' })
    await stop()

    for (const [flags, email, lead] of [
      [[], 'bob@example.com', 'Mia'],
      [['--all', '--yes'], 'ada@example.com', 'Łukasz'],
    ] as const) {
      await succeed(site, ['restore', fixtureOf(format), ...flags])
      const { client, lake, stop } = await serveStore(site)
      expect(lake.users.list().map((user) => user.email)).toEqual([email])
      expect(await client.withConfig({ dataset: 'private' }).fetch('*.name')).toEqual([lead])
      expect(await client.fetch('*[_type == "article"]._id')).toEqual(['a', 'drafts.a'])
      await client.patch('a').set({ title: 'Fourth' }).commit()
      const url = '/data/history/production/documents/a?revision=second'
      expect((await client.request({ url })).documents).toMatchObject([{ title: 'Second' }])
      await expect(client.delete('z')).rejects.toMatchObject({ statusCode: 409 })
      const file = await client.fetch('*[originalFilename == "list.csv"][0].url')
      expect(await (await fetch(file)).text()).toBe('a,b\r\n')
      await stop()
    }
  },
)

test('content is restored into a store of format 1, which keeps its people and leads', async () => {
  const site = await emptySite()
  renameSync(unpackFixture(site, 1), site.dataDir)
  await succeed(site, ['restore', fixtureOf(2), '--dry-run'])
  expect(outdatedFormat(site.dataDir)).toBe(1)
  const kept = /days in (.*)/.exec(await succeed(site, ['restore', fixtureOf(2)]))[1]
  expect(outdatedFormat(kept)).toBe(1)
  const { lake } = await serveStore(site)
  // Only the backup of format 2 has an authenticator app for her.
  expect(lake.factors.of(lake.users.require('ada@example.com').id)).toEqual([])
  expect(lake.document('private', 'lead.a').name).toBe('Łukasz')
})

test('a backup leaves a store of format 1 as it is, and an upgrade keeps who is signed in', async () => {
  const site = await emptySite()
  renameSync(unpackFixture(site, 1), site.dataDir)
  const inMonth = Date.now() + 30 * 86_400_000
  const old = new DatabaseSync(join(site.dataDir, 'lake.sqlite'))
  old.exec(`INSERT INTO sessions SELECT '${hashSecret('live')}', id, ${inMonth} FROM users;
    INSERT INTO sessions SELECT '${hashSecret('over')}', id, 1 FROM users;
    INSERT INTO links SELECT '${hashSecret('link')}', id, ${inMonth} FROM users`)
  await succeed(site, ['backup', 'before.tar.gz'])
  expect(old.prepare('PRAGMA user_version').get().user_version).toBe(1)
  old.close()

  const { sessions, links } = (await serveStore(site)).lake
  const ada = { email: 'ada@example.com' }
  expect([sessions.userOf('live'), sessions.userOfPass(hashSecret('live'))]).toMatchObject([
    ada,
    ada,
  ])
  expect([sessions.userOf('over'), sessions.isRecent('live')]).toEqual([undefined, false])
  expect(sessions.find('live').expiresAt).toBeLessThanOrEqual(Date.now() + 3_600_000)
  expect(links.find('link').user).toMatchObject(ada)
})

test('an upgrade ends the password links that a removed administrator could have seen', async () => {
  const site = await emptySite()
  renameSync(unpackFixture(site, 2), site.dataDir)
  const daysAgo = (days) => Date.now() - days * 86_400_000
  const old = new DatabaseSync(join(site.dataDir, 'lake.sqlite'))
  old.exec(`INSERT INTO links SELECT '${hashSecret('before')}', id, ${daysAgo(3 - 7)} FROM users;
    INSERT INTO links SELECT '${hashSecret('after')}', id, ${daysAgo(1 - 7)} FROM users;
    INSERT INTO users VALUES ('gone', NULL, 'Gone', 'administrator', NULL, '', '${new Date(daysAgo(2)).toISOString()}')`)
  old.close()

  const { links } = (await serveStore(site)).lake
  expect([links.find('before'), links.find('after').user.hasJoined]).toEqual([undefined, 1])
})

test('an upgrade gives each email address one spelling, and ends share links that are no longer safe', async () => {
  const site = await emptySite()
  renameSync(unpackFixture(site, 2), site.dataDir)
  const old = new DatabaseSync(join(site.dataDir, 'lake.sqlite'))
  old.exec(`INSERT INTO users VALUES ('a', 'bo@xn--bcher-kva.de', 'Bo', 'editor', NULL, '', NULL),
    ('b', 'ada@example.com.', 'Twin', 'editor', NULL, '', NULL),
    ('c', NULL, 'Gone', 'editor', NULL, '', '2026-06-01T00:00:00Z')`)
  const documents = [
    { _id: 'share.before', _type: 'workflow.share', _createdAt: '2026-05-01T00:00:00Z' },
    { _id: 'share.after', _type: 'workflow.share', _createdAt: '2026-07-01T00:00:00Z' },
    { _id: 'every-draft', _type: 'sanity.previewUrlShareAccess' },
  ]
  for (const each of documents)
    old
      .prepare("INSERT INTO documents VALUES ('production', ?, ?)")
      .run(each._id, JSON.stringify(each))
  old.close()

  const { lake } = await serveStore(site)
  expect(lake.users.list().map(({ email }) => email)).toEqual([
    'ada+2@example.com',
    'ada@example.com',
    'bo@bücher.de',
  ])
  expect(lake.users.require('BO@xn--bcher-kva.de').id).toBe('a')
  expect(documents.filter(({ _id }) => lake.document('production', _id))).toEqual([documents[1]])
})
