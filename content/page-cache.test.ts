import { expect, test } from 'vitest'
import { raiseGeneration } from './generation'
import PageCache from './page-cache'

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
  const large = page('x'.repeat(1_000_000))
  for (let at = 0; at < 100; at++) await cache.set(`/${at}`, large, {})
  expect(await cache.get('/0')).toBeNull()
  expect(await cache.get('/99')).not.toBeNull()
})
