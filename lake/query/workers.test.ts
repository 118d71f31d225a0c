import { expect, test, vi } from 'vitest'
import { refusalOf } from '../testing/requests'
import { lakeForTest } from '../testing/test-lake'

const numbers = Array.from({ length: 1000 }, (_, n) => n)
const endless = 'count($n[count($n[count($n[count($n[@ == ^]) == ^]) == ^]) == @])'
const doubled = (times) => `{"s": "0123456789abcdef"}${'{"s": s + s}'.repeat(times)}`

// Together, since each waits out the time limit.
test.concurrent.for([
  ['evaluating', endless, '400 queryTimeoutError'],
  [
    'evaluating where only a kill stops it',
    `[diff::changedAny({}, {}, a), ${endless}]`,
    '400 queryTimeoutError',
  ],
])(
  'a query that runs away in %s is stopped, and visitors are served meanwhile',
  async ([, query, refusal], context) => {
    const { client, clientWith, lake } = await lakeForTest(undefined, context)
    const visitor = clientWith({ token: lake.tokens.host, perspective: 'published' })
    await client.create({ _id: 'home', _type: 'page' })
    await Promise.all([visitor.fetch('1'), client.fetch('1')])
    const run = vi.spyOn(lake.queries, 'run')
    const order = []

    const runaway = refusalOf(client.fetch(query, { n: numbers })).then((outcome) =>
      order.push(outcome),
    )
    await context.expect.poll(() => run.mock.calls.length).toBe(1)
    order.push(await visitor.fetch('*[0]._id'))
    await runaway

    context.expect(order).toEqual(['home', refusal])
    context.expect(await client.fetch('*[0]._id')).toBe('home')
  },
)

test.each([
  ['a text that doubles', `${doubled(24)}{"parts": string::split(s, "")}`],
  ['a text too long to exist', doubled(40)],
  ['a chain of conditions', `*[${Array(35_000).fill('a == 1').join('||')}]`],
])('%s is stopped, and the next query is served', async (_, query) => {
  const { client } = await lakeForTest()
  await client.create({ _id: 'home', _type: 'page' })
  // Which limit comes first depends on the machine.
  expect(await refusalOf(client.fetch(query))).toMatch(/^400 query(Memory|Timeout|Parse)Error$/)
  expect(await client.fetch('*[0]._id')).toBe('home')
})

test("one caller's queue of queries does not keep another caller waiting", async () => {
  const { lake } = await lakeForTest()
  const order = []
  const ask = (id) =>
    lake.queries
      .run(
        { kind: 'token', id, name: id, role: 'viewer' },
        { kind: 'ids', dataset: 'production', query: '*', params: {} },
      )
      .then(() => order.push(id))
  await Promise.all([...Array(10).fill('busy'), 'other'].map(ask))
  expect(order.indexOf('other')).toBeLessThanOrEqual(2)
})
