// A database that fails its integrity check may still hold people and leads that no backup has.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from '@photostructure/sqlite'
import { expect, test } from 'vitest'
import { databaseProblem } from '@/lake'
import { hasUnfinishedRestore } from '@/backup/unfinished-restore'
import { emptyStore, refusal, succeed } from '../commands/support'

const RESTORE = ['restore', 'night.tar.gz']
const INDEX = 'sqlite_autoindex_documents_1'

/** Each is the name of a table or index, and what happens to its first leaf page. */
const damages = {
  'one bit of an index': [INDEX, (page: Buffer) => (page[page.indexOf('privatenia')] ^= 1)],
  'a page of an index': [INDEX, (page: Buffer) => page.fill(0)],
  'a page of the documents': ['documents', (page: Buffer) => page.fill(0)],
} as const

/** Since the backup, Sam has been removed, Una's lead has been erased and Nia's has arrived. */
async function damagedSite(kind: keyof typeof damages) {
  const { site, client, lake, stop } = await emptyStore()
  site.env = { SANITY_LEADS_DATASET: 'private' }
  const leads = client.withConfig({ dataset: 'private' })
  for (const _id of ['a', 'b', 'c']) {
    await client.create({ _id, _type: 'note', text: 'x'.repeat(3000) })
  }
  lake.users.add({ email: 'ada@example.com', role: 'administrator' })
  lake.users.add({ email: 'sam@example.com', role: 'sales' })
  await leads.create({ _id: 'una', _type: 'lead', name: 'Una' })
  await succeed(site, ['backup', 'night.tar.gz'])
  await succeed(site, ['user', 'remove', 'sam@example.com'])
  await leads.create({ _id: 'nia', _type: 'lead', name: 'Nia' })
  await leads.mutate([{ delete: { id: 'una', purge: true } }])
  await stop()

  const [name, damage] = damages[kind]
  const file = join(site.dataDir, 'lake.sqlite')
  const database = new DatabaseSync(file)
  const { pgoffset, pgsize } = database
    .prepare("SELECT pgoffset, pgsize FROM dbstat WHERE name = ? AND pagetype = 'leaf'")
    .get(name)
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)')
  database.close()
  const bytes = readFileSync(file)
  damage(bytes.subarray(pgoffset, pgoffset + pgsize))
  writeFileSync(file, bytes)
  expect(databaseProblem(site.dataDir)).toContain('damaged')
  return { site, file, bytes }
}

test.each(Object.keys(damages) as (keyof typeof damages)[])(
  'with %s damaged, a restore says who comes back and how many leads go, and asks',
  async (kind) => {
    const { site, file, bytes } = await damagedSite(kind)
    const question = await refusal(site, RESTORE)
    expect(question).toContain('Everything is replaced because the store in DATA_DIR is damaged.')
    expect(question).toContain('Access that comes back:\n  sam@example.com (sales)\n')
    expect(question).toContain('Leads that go: 1\nLeads that come back, erased ones included: 1\n')
    expect(question).toContain('To go ahead, add --yes.\nNothing was changed.')
    expect(readFileSync(file).equals(bytes)).toBe(true)
    expect(hasUnfinishedRestore(site.dataDir)).toBe(false)

    expect(await succeed(site, [...RESTORE, '--yes'])).toContain('Leads that go: 1\n')
    expect(await succeed(site, ['user', 'list'])).toContain('sam@')
  },
)

test('a restore says how to get the leads out of the damaged store that it set aside', async () => {
  const { site } = await damagedSite('a page of the documents')
  const said = await succeed(site, [...RESTORE, '--yes'])
  const DATA_DIR = /"leads export" .* DATA_DIR=(.*)/.exec(said)[1]
  await site.cli(['leads', 'export', 'leads.csv'], { env: { DATA_DIR } })
  expect(readFileSync(join(site.folder, 'leads.csv'), 'utf8')).toContain('Nia')
})

test('after a backup fails on a damaged database, the advice is to restore', async () => {
  const { site } = await damagedSite('one bit of an index')
  site.env.BACKUP_DIR = ''
  for (const said of [await refusal(site, ['backup']), (await site.cli(['doctor'])).stdout]) {
    expect(said).toMatch(/failed: The database is damaged.*\s+Stop the site, and restore a backup/)
    expect(said).not.toContain('BACKUP_DIR is a folder')
  }
})
