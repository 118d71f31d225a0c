import { expect, test, vi } from 'vitest'
import { seedIfNew } from '@/importers/starter/seed'
import { lakeForFile } from '@/lake/testing/test-lake'
import { raiseGeneration } from '../cache/generation'
import { searchArticles } from './search'
import { answerable, unanswerable } from './testing/queries'

const { lake, client } = await lakeForFile()
await seedIfNew(lake, 'production')
vi.mock('../client', () => ({
  contentClient: () => client.withConfig({ perspective: 'published' }),
}))

const pathsFor = async (query: string) =>
  (await searchArticles(query)).results.map(({ path }) => path)

async function change(id: string, fields: object) {
  await client.patch(id).set(fields).commit()
  raiseGeneration()
}

test('the expected article is among the first three for 95% of the queries', async () => {
  const missed: string[] = []
  for (const [query, ...expected] of answerable) {
    const first = (await pathsFor(query)).slice(0, 3)
    if (!first.some((path) => expected.includes(path))) missed.push(`${query}: ${first}`)
  }
  expect(missed.length / answerable.length, missed.join('\n')).toBeLessThanOrEqual(0.05)
})

test.each(unanswerable)('%j finds nothing', async (query) => {
  expect(await searchArticles(query)).toEqual({ results: [], total: 0 })
})

test.each([
  ['wifi', 'Wi-Fi'],
  ['wi fi', 'Wi-Fi'],
  ['e-mail', 'email'],
  ['2fa', 'two-factor'],
  ['pentest', 'penetration test'],
  ['pentesting', 'pen tests'],
  ['login', 'sign in'],
])('%j finds the same articles as %j', async (query, other) => {
  const paths = await pathsFor(query)
  expect(paths.toSorted()).toEqual((await pathsFor(other)).sort())
  expect(paths).not.toEqual([])
})

test('a word that most articles have adds none to the results', async () => {
  expect((await pathsFor('cyber insurance')).sort()).toEqual((await pathsFor('insurance')).sort())
})

test('"wifi" finds only the articles that speak of it', async () => {
  const articles = await client.fetch<any[]>('*[_type == "article"]')
  const paths = articles
    .filter((article) => JSON.stringify(article).includes('Wi-Fi'))
    .map(({ path }) => path.current)
  expect((await pathsFor('wifi')).sort()).toEqual(paths.sort())
})

test('a series or an author finds its articles, also after a new name', async () => {
  for (const [type, field, name] of [
    ['series', 'title', 'Aardvark'],
    ['author', 'name', 'Quentin'],
  ]) {
    const { _id, paths } = await client.fetch(
      '*[_type == $type][0] { _id, "paths": *[references(^._id)].path.current }',
      { type },
    )
    expect(await pathsFor(name)).toEqual([])
    await change(_id, { [field]: name })
    expect((await pathsFor(name)).sort()).toEqual(paths.sort())
    expect(paths.length).toBeGreaterThan(5)
  }
})

test('settings without synonyms get the built-in ones, and staff add to them or replace them', async () => {
  await client.patch('settings').unset(['searchSynonyms', 'ownSynonymsOnly']).commit()
  raiseGeneration()
  const counts = async () => [(await pathsFor('2fa')).length, (await pathsFor('tripwires')).length]
  const [twoFactor, siem] = [(await pathsFor('two-factor')).length, (await pathsFor('SIEM')).length]
  expect(Math.min(twoFactor, siem)).toBeGreaterThan(0)
  expect(await counts()).toEqual([twoFactor, 0])
  await change('settings', { searchSynonyms: '\n , !\r\n Trip-wire ,SIEM,\r\n' })
  expect(await counts()).toEqual([twoFactor, siem])
  await change('settings', { ownSynonymsOnly: true })
  expect(await counts()).toEqual([0, siem])
  await change('settings', { ownSynonymsOnly: false, searchSynonyms: ['malformed'] })
  expect(await counts()).toEqual([twoFactor, 0])
})
