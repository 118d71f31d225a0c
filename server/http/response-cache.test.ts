import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { parseSettings } from '@/config/settings'
import { raiseGeneration } from '@/content/cache/generation'
import { withResponseCache } from './response-cache'

const CACHEABLE = { 'Content-Type': 'text/plain', 'Cache-Control': 's-maxage=31536000' }

beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }))
afterEach(() => vi.useRealTimers())

/** Stands in for Next, and answers with the number of times that it has been asked. */
async function serve(
  headers: object = CACHEABLE,
  meanwhile: (response: ServerResponse) => unknown = () => {},
) {
  let count = 0
  const server = createServer(
    withResponseCache(
      async (_, response) => {
        response.writeHead(200, { ...headers }).write(String(++count))
        await meanwhile(response)
        response.end(' '.repeat(1000))
      },
      parseSettings({ TRUST_PROXY: '1' }),
    ),
  ).listen(0, '127.0.0.1')
  await once(server, 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const ask = (init?: RequestInit) =>
    fetch(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, init)
  return { server, ask, read: async (init?: RequestInit) => Number(await (await ask(init)).text()) }
}

test('a response is reused for a second, and not past a change of content', async () => {
  const { read } = await serve()
  expect([await read(), await read()]).toEqual([1, 1])
  vi.advanceTimersByTime(1000)
  expect([await read(), await read()]).toEqual([2, 2])
  raiseGeneration()
  expect(await read()).toBe(3)
})

test('after a change, one request refreshes a busy page for all that wait', async () => {
  let gate: Promise<unknown> = Promise.resolve()
  const { read, server } = await serve(CACHEABLE, () => gate)
  await read()
  raiseGeneration()
  let arrived = 0
  gate = new Promise((open) => server.on('request', () => ++arrived === 5 && open(null)))
  const clients = [1, 1, 1, 2, 3].map((at) => ({ headers: { 'X-Forwarded-For': `192.0.2.${at}` } }))
  expect(await Promise.all(clients.map(read))).toEqual([2, 2, 2, 2, 2])
})

test('a response that raced a change of content is not cached', async () => {
  const { read } = await serve(CACHEABLE, raiseGeneration)
  expect([await read(), await read()]).toEqual([1, 2])
})

test.each([
  ['sets a cookie', { ...CACHEABLE, 'Set-Cookie': 'a=b' }],
  ['is private', { 'Cache-Control': 'private, no-cache, no-store' }],
  ['says nothing of caching', {}],
])('a response that %s is not cached', async (_, headers) => {
  const { read } = await serve(headers)
  expect([await read(), await read()]).toEqual([1, 2])
})

test('draft mode and a POST neither read nor fill the cache', async () => {
  const { read } = await serve()
  const draft = { headers: { Cookie: '__prerender_bypass=x' } }
  expect([
    await read(draft),
    await read(),
    await read(draft),
    await read({ method: 'POST' }),
    await read(),
  ]).toEqual([1, 2, 3, 4, 2])
})

test.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['BR;q=0.5', 'br'],
  ['br;q=0, gzip', 'gzip'],
  ['br; q=0.0, gzip;q=0', null],
  ['identity', null],
])('Accept-Encoding: %s gets %s', async (accepted, encoding) => {
  const { ask } = await serve()
  const { headers } = await ask({ headers: { 'Accept-Encoding': accepted } })
  expect([headers.get('content-encoding'), headers.get('vary')]).toEqual([
    encoding,
    'Accept-Encoding',
  ])
})

test('a matching ETag gets 304, also in a list and with the no-cache that fetch adds', async () => {
  const { ask } = await serve()
  const etag = (await ask()).headers.get('etag')
  const statusFor = async (tags: string) =>
    (await ask({ headers: { 'If-None-Match': tags, 'Cache-Control': 'no-cache' } })).status
  expect([await statusFor(`"other", ${etag}`), await statusFor('"other"')]).toEqual([304, 200])
})

test('Next sees its response close when the visitor leaves', async () => {
  const leaving = new AbortController()
  let closed = false
  const { ask } = await serve(CACHEABLE, async (response) => {
    leaving.abort()
    await once(response, 'close')
    closed = true
  })
  await expect(ask({ signal: leaving.signal })).rejects.toThrow()
  await expect.poll(() => closed).toBe(true)
})
