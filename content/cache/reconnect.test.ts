// The real store and client. Only the end of the listener's connection is staged.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { firstValueFrom, from, merge, Subject, switchMap, tap } from 'rxjs'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { lakeForTest } from '@/lake/testing/test-lake'
import { contentClient } from '../client'
import { publishedContent } from '../content'
import { currentGeneration } from './generation'
import { startJob } from '@/server/jobs/scheduler'
import { watchContent } from './watch'

vi.mock('../client', () => ({ contentClient: vi.fn() }))
vi.mock('@/config/log')

afterEach(() => void vi.useRealTimers())

async function watchedLake(documents: object[] = []) {
  const { client } = await lakeForTest()
  for (const document of [{ _id: 'kept' }, ...documents])
    await client.create({ _type: 'article', ...document })
  const closes = new Subject<{ type: 'reconnect' }>()
  const welcomes = new Subject<void>()
  const queries: Promise<unknown>[] = []
  let gap: Promise<unknown> = Promise.resolve()
  vi.mocked(contentClient).mockReturnValue({
    fetch: (...request: [string]) => queries[queries.push(client.fetch(...request)) - 1],
    listen: (...request: [string]) =>
      from(gap).pipe(
        switchMap(() => merge(client.listen(...request), closes)),
        tap(({ type }: { type: string }) => type === 'welcome' && welcomes.next()),
      ),
  } as never)
  const queriesEnded = async () => {
    for (let ended = -1; ended < queries.length; await nextTurn())
      ended = (await Promise.all(queries)).length
  }
  const job = startJob('watch', watchContent())
  onTestFinished(job.stop)
  await job.firstRun

  /** Whether the cached pages outlive a close, with `meanwhile` done while nothing listens. */
  const keepsPages = async (meanwhile: () => unknown = () => {}) => {
    await queriesEnded()
    const { number } = currentGeneration()
    closes.next({ type: 'reconnect' })
    gap = Promise.resolve(meanwhile())
    await firstValueFrom(welcomes)
    await queriesEnded()
    return currentGeneration().number === number
  }
  return { client, keepsPages, queries }
}

test('a close keeps the cached pages for one query, also after changes that were heard of', async () => {
  const { client, keepsPages, queries } = await watchedLake([{ _id: 'deleted' }])
  const { number } = currentGeneration()
  await client.create({ _id: 'new', _type: 'article' })
  await client.patch('kept').set({ title: 'Edited' }).commit()
  await client.delete('deleted')
  await expect.poll(() => currentGeneration().number).toBe(number + 3)
  expect(await keepsPages(() => client.create({ _id: 'drafts.new', _type: 'article' }))).toBe(true)
  queries.length = 0
  expect(await keepsPages()).toBe(true)
  expect(queries).toHaveLength(1)
})

test('a document that is added, edited or deleted during the gap drops them, once', async () => {
  const { client, keepsPages } = await watchedLake()
  expect(await keepsPages(() => client.create({ _id: 'new', _type: 'article' }))).toBe(false)
  expect(await keepsPages(() => client.patch('new').set({ title: 'Edited' }).commit())).toBe(false)
  expect(await keepsPages(() => client.delete('new'))).toBe(false)
  expect(await keepsPages()).toBe(true)
})

test('so does one that came, was rendered and went during the gap', async () => {
  const { client, keepsPages } = await watchedLake()
  const comeAndGo = async () => {
    await client.create({ _id: 'privacyPage', _type: 'privacyPage' })
    await publishedContent.page('privacyPage')
    await client.delete('privacyPage')
  }
  expect(await keepsPages(comeAndGo)).toBe(false)
})

test('so does a scheduled article that fell due during the gap', async () => {
  vi.setSystemTime('2030-05-01T00:00:00Z')
  const { keepsPages } = await watchedLake([{ date: '2030-05-02T00:00:00Z' }])
  expect(await keepsPages()).toBe(true)
  expect(await keepsPages(() => vi.setSystemTime('2030-05-02T00:00:00Z'))).toBe(false)
})
