import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { temporaryDirectory } from '../testing/bundle'
import { RenditionCache } from './rendition-cache'

const SIZE = 100_000
const renderer = () => vi.fn(async () => Buffer.alloc(SIZE, 1))
const size = (key, render, isWanted = () => true) => ({ folder: 'photo', key, render, isWanted })
const ada = { client: 'ada' }
const filesIn = (directory) => readdirSync(join(directory, 'photo')).length

test('a size is made once, however many ask at once, and survives a restart', async () => {
  const [directory, render] = [temporaryDirectory(), renderer()]
  const cache = new RenditionCache(directory, 10 * SIZE)
  await Promise.all(Array.from({ length: 5 }, () => cache.get(size('a', render), ada)))
  const restarted = new RenditionCache(directory, 10 * SIZE)
  expect(await restarted.get(size('a', render), ada)).toHaveLength(SIZE)
  expect(render).toHaveBeenCalledTimes(1)
})

test('the cache stays within its bound, and keeps what is used', async () => {
  const [directory, popular] = [temporaryDirectory(), renderer()]
  const cache = new RenditionCache(directory, 5.5 * SIZE)
  for (let n = 0; n < 20; n++) {
    await cache.get(size('popular', popular), ada)
    await cache.get(size(`rare ${n}`, renderer()), { client: `visitor ${n}` })
  }
  await expect.poll(() => filesIn(directory)).toBe(5)
  expect(popular).toHaveBeenCalledTimes(1)
  await new RenditionCache(directory, 1.5 * SIZE).get(size('popular', popular), ada)
  await expect.poll(() => filesIn(directory)).toBe(1)
})

test('one client cannot empty the cache', async () => {
  const [directory, kept] = [temporaryDirectory(), renderer()]
  const cache = new RenditionCache(directory, 10 * SIZE)
  await cache.get(size('kept', kept), ada)
  for (let n = 0; n < 30; n++) {
    expect(await cache.get(size(`odd ${n}`, renderer()), { client: 'greedy' })).toHaveLength(SIZE)
  }
  await cache.get(size('kept', kept), ada)
  expect([kept.mock.calls.length, filesIn(directory)]).toEqual([1, 3])
})

test('work is dropped once everyone who asked for it has hung up, and not before', async () => {
  const cache = new RenditionCache(temporaryDirectory(), 10 * SIZE)
  const waiting = vi.fn(() => new Promise(() => {}))
  const clients = [new AbortController(), new AbortController()]
  for (const { signal } of clients) void cache.get(size('a', waiting), { ...ada, signal })
  await expect.poll(() => waiting.mock.calls.length).toBe(1)
  const [[{ signal }]] = waiting.mock.calls
  clients[0].abort()
  expect(signal.aborted).toBe(false)
  clients[1].abort()
  expect(signal.aborted).toBe(true)
  expect(await cache.get(size('a', renderer()), ada)).toHaveLength(SIZE)
})

test('no copy stays of an upload that was deleted while it was being resized', async () => {
  const directory = temporaryDirectory()
  await new RenditionCache(directory, 10 * SIZE).get(
    size('a', renderer(), () => false),
    ada,
  )
  expect(readdirSync(directory)).toEqual([])
})

test('images are served when the cache cannot be written, and a failure is not remembered', async () => {
  const blocked = join(temporaryDirectory(), 'file')
  writeFileSync(blocked, '')
  const cache = new RenditionCache(blocked, 10 * SIZE)
  const broken = size('a', () => Promise.reject(new Error('broken')))
  await expect(cache.get(broken, ada)).rejects.toThrow('broken')
  expect(await cache.get(size('a', renderer()), ada)).toHaveLength(SIZE)
})
