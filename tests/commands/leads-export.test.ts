import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { emptySite, emptyStore, refusal, succeed, writeFiles } from './support'

const EXPORT = ['leads', 'export', 'leads.csv']
const env = { SANITY_LEADS_DATASET: 'private' }
const csvOf = (site) => readFileSync(join(site.folder, 'leads.csv'), 'utf8')

test('leads export writes the same file from the embedded store and from a hosted one', async () => {
  const { site, client, hosted } = await emptyStore()
  await client
    .withConfig({ dataset: 'private' })
    .create({ _id: 'lead.a', _type: 'lead', name: 'Łukasz' })
  const other = await emptySite(hosted)
  for (const each of [site, other]) {
    expect(await succeed(each, EXPORT, { env })).toBe('Wrote 1 lead to leads.csv.\n')
  }
  expect(csvOf(site)).toContain('"Łukasz"')
  expect(csvOf(other)).toBe(csvOf(site))
})

test('a mistyped DATA_DIR is not mistaken for an empty inbox, and the earlier file stays', async () => {
  const site = await emptySite()
  writeFiles(site.folder, { 'leads.csv': 'Yesterday' })
  expect(await refusal(site, EXPORT)).toContain('There is no store')
  expect([csvOf(site), existsSync(site.dataDir)]).toEqual(['Yesterday', false])
})

test('a hosted store is not asked without a token, as it would hide every lead', async () => {
  const { hosted } = await emptyStore()
  const site = await emptySite({ ...hosted, SANITY_API_TOKEN: undefined })
  expect(await refusal(site, EXPORT, { env })).toContain('needs SANITY_API_TOKEN')
})
