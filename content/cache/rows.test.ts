import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { lakeForTest } from '@/lake/testing/test-lake'
import { sourceOf } from '@/model/urls/redirects'
import { contentClient } from '../client'
import { publishedContent } from '../content'
import { raiseGeneration } from './generation'
import * as queries from '../queries'

vi.mock('../client', () => ({ contentClient: vi.fn() }))

test('no list query reads another document, which a publish could change unnoticed', () => {
  const lists = Object.entries(queries).filter(([name]) => name.endsWith('ListQuery'))
  expect(lists.length).toBeGreaterThan(3)
  for (const [name, query] of lists) expect(query.slice(1), name).not.toMatch(/\*|->|\^|now/)
})

const word = fc.constantFrom('a', 'b', 'c')
const document = fc.record({
  _type: fc.constantFrom('article', 'page', 'externalForm', 'redirect'),
  title: word,
  path: word.map((current) => ({ current })),
  date: fc.constantFrom('2020-01-01', '2021-01-01T00:00:00Z', '2999-01-01'),
  from: word.map((path) => `/old-${path}`),
  to: word.map((path) => `/${path}`),
  form_url: word.map((host) => `https://${host}.example.org/form`),
})
const change = fc.tuple(fc.constantFrom('one', 'two', 'three', 'four'), fc.option(document))

async function shown() {
  const redirects = await publishedContent.redirects()
  return {
    articles: (await publishedContent.articles()).all,
    pages: (await publishedContent.catalog('page')).all,
    frames: await publishedContent.frameOrigins(),
    redirects: ['a', 'b', 'c'].map((path) =>
      redirects.find(sourceOf(new URL(`http://site/old-${path}`))),
    ),
  }
}

test('lists that are brought up to date equal those that are read afresh', async () => {
  const { client } = await lakeForTest()
  vi.mocked(contentClient).mockReturnValue(client)
  const rounds = fc.sample(fc.array(change, { minLength: 1, maxLength: 3 }), {
    seed: 19,
    numRuns: 25,
  })
  for (const changes of rounds) {
    await shown()
    for (const [_id, fields] of changes) {
      await client.delete(_id)
      if (fields) await client.create({ _id, ...fields })
      raiseGeneration(_id)
    }
    const updated = await shown()
    raiseGeneration()
    expect(updated).toEqual(await shown())
  }
})
