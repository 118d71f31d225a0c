import { randomBytes } from 'node:crypto'
import { expect, test } from 'vitest'
import { raiseGeneration } from './generation'
import PageCache from './page-cache'
import { recorded, startRecording } from './reads'

const page = (html: string) => ({ kind: 'APP_PAGE', html }) as never

test('a page is kept until content changes', async () => {
  await new PageCache().set('/kept', page('“old” 😀'), {})
  expect(await new PageCache().get('/kept')).toMatchObject({ value: { html: '“old” 😀' } })
  raiseGeneration()
  expect(await new PageCache().get('/kept')).toBeNull()
})

test('a render that began before a publish never replaces one that began after it', async () => {
  const slow = new PageCache()
  raiseGeneration()
  await new PageCache().set('/raced', page('new'), {})
  await slow.set('/raced', page('old'), {})
  expect(await new PageCache().get('/raced')).toMatchObject({ value: { html: 'new' } })
})

test('the least used pages make room for others', async () => {
  const cache = new PageCache()
  const large = page(randomBytes(500_000).toString('base64'))
  for (let at = 0; at < 100; at++) await cache.set(`/${at}`, large, {})
  expect(await cache.get('/0')).toBeNull()
  expect(await cache.get('/99')).not.toBeNull()
})

async function outlivesPublish(read: () => Promise<unknown>, change = () => {}) {
  await startRecording(async () => {
    await recorded(read).catch(() => {})
    await new PageCache().set('/read', page('kept'), {})
  })
  raiseGeneration('some-document')
  change()
  return (await new PageCache().get('/read')) !== null
}

test('a page outlives a publish only if what it read is the same', async () => {
  let title = 'Old'
  expect(await outlivesPublish(async () => ({ title }))).toBe(true)
  expect(
    await outlivesPublish(
      async () => ({ title }),
      () => (title = 'New'),
    ),
  ).toBe(false)
})

test('only the outer result counts, and not what was read to get it', async () => {
  const titles = ['Mine', 'Other']
  const read = async () => (await recorded(async () => [...titles]))[0]
  expect(await outlivesPublish(read, () => (titles[1] = 'Edited'))).toBe(true)
})

test('a page is rendered again whenever there is doubt', async () => {
  const same = async () => 'same'
  expect(await outlivesPublish(same, () => raiseGeneration())).toBe(false)
  expect(await outlivesPublish(async () => ({ map: new Map() }))).toBe(false)
  expect(await outlivesPublish(() => Promise.reject(new Error('The store is down')))).toBe(false)
  expect(await outlivesPublish(async () => raiseGeneration('meanwhile'))).toBe(false)
})
