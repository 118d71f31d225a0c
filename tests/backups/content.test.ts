// What a restore does with uploads, schedules and paths, and when it replaces everything.
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from '@photostructure/sqlite'
import { expect, test } from 'vitest'
import { HOST_IDENTITY } from '@/lake'
import { withUploadReplaced } from '@/model/uploads'
import {
  emptySite,
  emptyStore,
  picture,
  readFiles,
  refusal,
  serveStore,
  succeed,
} from '../commands/support'
import { article } from '../support/articles'

const RESTORE = ['restore', 'all.tar.gz']
const FUTURE = '2999-01-01T00:00:00Z'

async function storeInUse() {
  const store = await emptyStore()
  store.lake.users.add({ email: 'ada@example.com', role: 'administrator' })
  const backUp = () => succeed(store.site, ['backup', 'all.tar.gz'])
  const restore = async (...flags: string[]) => {
    await store.stop()
    const said = await succeed(store.site, [...RESTORE, ...flags])
    return { said, ...(await serveStore(store.site)) }
  }
  return { ...store, backUp, restore }
}

test('a file that was deleted for good or replaced stays gone, and public links stay as they are', async () => {
  const { client, lake, site, backUp, restore } = await storeInUse()
  const upload = (text: string) =>
    client.assets.upload('file', Buffer.from(text), { filename: `${text}.txt` })
  const shown = ({ _id }, _key: string) => ({ _key, asset: { _type: 'reference', _ref: _id } })
  const makePublic = ({ _id }, isPublic = true) => client.patch(_id).set({ isPublic }).commit()
  const erased = await client.assets.upload('image', await picture(), { filename: 'Acme.png' })
  const [old, withdrawn, deleted] = await Promise.all(['Acme', 'withdrawn', 'deleted'].map(upload))
  await Promise.all([withdrawn, deleted].map((each) => makePublic(each)))
  const content = [shown(erased, 'a'), shown(old, 'b'), { _key: 'c', href: old.url }]
  const page = await client.create(article('a', { title: 'A', cover: shown(erased, 'd'), content }))
  const schedule = await client.create(scheduled('publish', 'a', FUTURE, page._rev))
  await backUp()

  const [redacted, brochure] = await Promise.all(['redacted', 'brochure'].map(upload))
  await Promise.all([
    makePublic(withdrawn, false),
    makePublic(brochure),
    client.delete(deleted._id),
  ])
  const replacement = { oldId: old._id, newId: redacted._id, event: 'files.replaced', summary: '' }
  await lake.writer.mutate({ dataset: 'production', identity: HOST_IDENTITY, replacement }, [
    { delete: { id: 'a' } },
    ...[old, erased].map(({ _id }) => ({ delete: { id: _id, purge: true } })),
  ])
  const rows = lake.database.all('SELECT * FROM erased_uploads')
  expect(rows).toHaveLength(2)

  const after = await restore()
  expect(after.said).toContain('deleted for good:\n  /blog/a  A\n')
  const restored = await after.client.getDocument('a')
  expect(restored.cover).toBeUndefined()
  expect(restored.content).toEqual(withUploadReplaced(content.slice(1), old._id, redacted._id))
  expect(
    await after.client.fetch(
      '*[defined(sha1hash)] | order(originalFilename) {originalFilename, isPublic}',
    ),
  ).toEqual([
    { originalFilename: 'brochure.txt', isPublic: true },
    { originalFilename: 'deleted.txt', isPublic: false },
    { originalFilename: 'redacted.txt', isPublic: null },
    { originalFilename: 'withdrawn.txt', isPublic: false },
  ])
  const files = Object.values(readFiles(join(site.dataDir, 'assets'))).map(String)
  expect(files.sort()).toEqual(['brochure', 'deleted', 'redacted', 'withdrawn'])
  expect(after.lake.database.all('SELECT * FROM erased_uploads')).toEqual(rows)
  expect(JSON.stringify(after.lake.database.all('SELECT * FROM changes'))).not.toContain('Acme')
  // The page can be edited, its history leads back, and its schedule is not outdated.
  expect((await after.client.getDocument(schedule._id)).liveRevision).toBe(restored._rev)
  await after.client.patch('a').set({ title: 'B' }).commit()
  const url = `/data/history/production/documents/a?revision=${page._rev}`
  expect((await after.client.request({ url })).documents).toEqual([page])
})

test('it lists the files that are public again, and no others', async () => {
  const { client, site, backUp, restore } = await storeInUse()
  const [withdrawn, deleted, stays, inDraft] = await Promise.all(
    ['withdrawn', 'deleted', 'stays', 'draft'].map((text) =>
      client.assets.upload('file', Buffer.from(text), { filename: `${text}.txt` }),
    ),
  )
  const links = (...files) => ({ content: files.map(({ _id, url }) => ({ _key: _id, href: url })) })
  await client.create(article('a', links(withdrawn, deleted, stays)))
  await client.create(article('drafts.b', links(inDraft)))
  await backUp()
  await client.patch('a').set(links(deleted, stays)).commit()
  await client.delete(deleted._id)

  const listed = `public again:\n  deleted.txt  (${deleted._id})\n  withdrawn.txt  (${withdrawn._id})\n`
  for (const said of [
    await succeed(site, [...RESTORE, '--dry-run']),
    await succeed(site, [...RESTORE, '--dry-run', '--all']),
    (await restore()).said,
  ]) {
    expect(said).toContain(listed)
    expect(said).not.toMatch(/stays\.txt|draft\.txt/)
  }
})

function scheduled(action: string, documentId: string, at: string, liveRevision = null) {
  const _id = `schedule.${action}.${documentId}`
  return {
    _id,
    _type: 'workflow.schedule',
    action,
    documentId,
    title: documentId,
    at,
    liveRevision,
  }
}

test.each([
  ['content', [], { stopped: ['cancelled', 'passed'], takeDowns: ['later'] }],
  ['everything', ['--all', '--yes'], { stopped: ['passed'], takeDowns: [] }],
])('a restore of %s publishes nothing by an old schedule', async (_, flags, expected) => {
  const { client, backUp, restore } = await storeInUse()
  const PAST = '2020-01-01T00:00:00Z'
  const review = { _id: 'drafts.review.passed', _type: 'workflow.review', state: 'waiting' }
  await client.mutate(
    [
      ...['expired', 'later', 'drafts.passed', 'drafts.cancelled', 'drafts.stays'].map((id) =>
        article(id),
      ),
      scheduled('unpublish', 'expired', PAST),
      scheduled('publish', 'passed', PAST),
      scheduled('publish', 'cancelled', FUTURE),
      scheduled('publish', 'stays', FUTURE),
      { ...review, mail: {} },
      { _id: 'drafts.secret', _type: 'sanity.previewUrlSecret', secret: 'opens every draft' },
    ].map((create) => ({ create })),
  )
  await backUp()
  for (const id of ['expired', 'schedule.unpublish.expired', 'schedule.publish.cancelled']) {
    await client.delete(id)
  }
  await client.create(scheduled('unpublish', 'later', FUTURE))

  const after = await restore(...flags)
  expect(after.said).toContain('No public page changes.')
  expect(after.said).toContain(`“passed”: the version for ${PAST} is stopped`)
  expect(
    await after.client.fetch(`{
      "stopped": *[defined(failure)].documentId,
      "takeDowns": *[action == "unpublish"].documentId,
      "expired": *[_id in ["expired", "drafts.expired"]]._id,
      "left": *[defined(mail) || defined(secret)]._id,
      "reviews": *[_type == "workflow.review"].state
    }`),
  ).toEqual({ ...expected, expired: ['drafts.expired'], left: [], reviews: ['waiting'] })
})

test('it lists what changes for visitors and writers, and a later URL still leads to its page', async () => {
  const { client, backUp, restore } = await storeInUse()
  for (const id of ['moved', 'same']) await client.create(article(id, { title: id }))
  await client.create(article('hidden', { date: FUTURE }))
  await client.create(article('drafts.launched'))
  await backUp()
  await client.create(article('launched'))
  await client.delete('drafts.launched')
  await client.create(article('drafts.idea', { title: 'Idea' }))
  await client
    .patch('moved')
    .set({ 'path.current': 'new', formerPaths: ['moved'] })
    .commit()
  await client.create(article('later', { title: 'Later\n\u001b[2J' }))
  await client.create(article('drafts.same', { title: 'Draft' }))
  await client.delete('hidden')

  const after = await restore()
  expect(after.said.split('\n\n')[1]).toMatch(
    /^Public again once its date arrives:\n {2}\/blog\/hidden .*\nPublic in an earlier version:\n {2}\/blog\/new {2}moved\nNo longer public:\n {2}\/blog\/launched .*\nPages that are deleted, as they are not in the backup:\n {2}\/blog\/later {2}Later {2}\[2J\nDrafts that lose their later edits:\n {2}\/blog\/\S*same {2}Draft\nDrafts that are deleted, as they are not in the backup:\n {2}\/blog\/\S*idea {2}Idea\n/,
  )
  expect(await after.client.getDocument('moved')).toMatchObject({
    path: { current: 'moved' },
    formerPaths: ['new'],
  })
})

test('an upload that was damaged in the backup never replaces a good one, and is reported if lost', async () => {
  const { client, site, restore } = await storeInUse()
  const { sha1hash } = await client.assets.upload('file', Buffer.from('good'))
  const file = join(site.dataDir, 'assets/production', `${sha1hash}.bin`)
  writeFileSync(file, 'rot')
  await site.cli(['backup', 'all.tar.gz'])
  expect(await succeed(site, [...RESTORE, '--dry-run'])).toContain('1 upload missing or damaged')
  writeFileSync(file, 'good')
  expect((await restore()).said).not.toContain('damaged')
  expect(String(Object.values(readFiles(join(site.dataDir, 'assets'))))).toBe('good')
})

test('a dry run and a failed restore leave a new server as it was, and a first start counts as empty', async () => {
  const { site, client, backUp } = await storeInUse()
  await client.withConfig({ dataset: 'private' }).create({ _type: 'lead' })
  await backUp()
  const fresh = await emptySite()
  const file = join(site.folder, 'all.tar.gz')
  const said = await succeed(fresh, ['restore', file, '--dry-run'], { env: { DATA_DIR: 'a/b' } })
  expect(said).toMatch(/would restore everything[^]+ada@example.com \(administrator\)/)
  expect(readdirSync(fresh.folder)).toEqual([])
  await refusal(fresh, ['restore', 'absent'])
  expect(existsSync(join(fresh.dataDir, 'unfinished-restore'))).toBe(false)

  const started = await serveStore(fresh)
  await started.client.create(article('starter'))
  await started.stop()
  expect(await succeed(fresh, ['restore', file])).toMatch(
    /has not been set up[^]+Leads after the restore: 1/,
  )
})

test('at a terminal, --all asks, and only a yes replaces anything', async () => {
  const { site, lake, backUp, stop } = await storeInUse()
  await backUp()
  lake.users.add({ email: 'bob@example.com', role: 'editor' })
  await stop()
  const env = { NODE_OPTIONS: '--import data:text/javascript,process.stdin.isTTY=true' }
  for (const input of ['\n', '']) {
    expect(await refusal(site, [...RESTORE, '--all'], { env, input })).toMatch(
      /Access that ends:\n {2}bob@[^]+Type yes[^]+cancelled.\nNothing was changed/,
    )
  }
  const { stdout } = await site.cli([...RESTORE, '--all'], { env, input: 'Yes\r\n' })
  expect(stdout).toMatch(/^Restored everything[^]+Access that ends:\n {2}bob@/)
})

test('a dry run beside a stopped site changes no file', async () => {
  const { site, backUp, stop } = await storeInUse()
  await backUp()
  await stop()
  const env = { DATA_DIR: 'other' }
  await succeed(site, RESTORE, { env })
  const before = readFiles(site.folder)
  await succeed(site, [...RESTORE, '--dry-run', '--all'], { env })
  expect(readFiles(site.folder)).toEqual(before)
})

test('it refuses to empty the site for another dataset name, or to replace a newer format unasked', async () => {
  const { site, client, backUp, stop } = await storeInUse()
  await client.create(article('a'))
  await backUp()
  await stop()
  const env = { SANITY_DATASET: 'live' }
  expect(await refusal(site, RESTORE, { env })).toContain('no dataset “live”, only “production”')

  const database = new DatabaseSync(join(site.dataDir, 'lake.sqlite'))
  database.exec('PRAGMA user_version = 999')
  database.close()
  expect(await refusal(site, RESTORE)).toMatch(/newer release.*add --all/)
  expect(await refusal(site, [...RESTORE, '--all'])).toContain('add --yes')
  expect(await succeed(site, [...RESTORE, '--all', '--yes'])).toMatch(/days in .*unreadable-/)
})
