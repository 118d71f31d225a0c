// The limits themselves are tested in server/http/limits/. This shows that every route is behind them.
import { once } from 'node:events'
import { request, type IncomingMessage } from 'node:http'
import { connect } from 'node:net'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { limits } from '@/server/http/limits/anonymous-limits'
import { Site } from '../support/site'

const site = await Site.start({ TRUST_PROXY: '1' })
afterAll(() => site.remove())

/** Promises 9 MB, and sends a little of it. Resolves with the status. */
async function unfinishedPost(path: string, headers = {}) {
  const sending = request({
    port: site.port,
    path,
    method: 'POST',
    agent: false,
    headers: {
      Connection: 'keep-alive',
      'Content-Type': 'application/json',
      'Content-Length': 9_000_000,
      Origin: site.url,
      ...headers,
    },
  })
  onTestFinished(() => void sending.destroy())
  sending.on('error', () => {}).write('{')
  const [response] = (await once(sending, 'response')) as [IncomingMessage]
  return response.resume().statusCode
}

test.each([
  ['/', 405],
  ['/blog?q=phishing', 405],
  ['/no-such-page', 405],
  ['/loss-calc-result', 405],
  ['/social/home.png', 405],
  ['/studio', 405],
  ['/_next/static/a.js', 405],
  ['/api/../', 405],
  ['/api/contact', 413],
  ['/api/report', 413],
  ['/api/report/pdf', 405],
  ['/api/search', 405],
  ['/api/draft-mode/pass', 401],
  ['/api/unknown', 404],
  ['/lake/auth/sign-in', 413],
  ['/lake/v1/data/mutate/production', 401],
  ['/lake/v1/assets/files/production', 401],
  ['/lake/unknown', 404],
])('a large, unfinished POST to %s is refused at once', async (path, status) => {
  expect(await unfinishedPost(path)).toBe(status)
})

test('a client who holds all their requests open shuts out neither other visitors nor staff', async () => {
  const from = { 'X-Forwarded-For': '192.0.2.1' }
  const client = (await site.client()).withConfig({ headers: from })
  for (let sent = 0; sent < limits.requestsPerClient; sent++) await unfinishedPost('/', from)

  for (const path of ['/', '/api/search?q=a', '/lake/auth/sign-in', '/lake/v1/ping']) {
    const { status, headers } = await site.fetch(path, { headers: from })
    expect([path, status, headers.get('retry-after')]).toEqual([path, 429, '5'])
    expect((await site.fetch(path)).status).toBe(200)
  }
  const file = Buffer.alloc(limits.bodyBytes * 2)
  expect(await client.assets.upload('file', file)).toMatchObject({ size: file.length })
})

test('a browser without JavaScript whose message is far too long is told how to get it back', async () => {
  const body = new URLSearchParams({ message: 'x'.repeat(1_000_000) })
  const init = { method: 'POST', headers: { Accept: 'text/html' }, body }
  const response = await site.fetch('/api/contact', init)
  expect([response.status, await response.text()]).toEqual([413, expect.stringContaining('Back')])
})

test.each(['/', '/lake/v1/streams', '/lake/v1/socket/production'])(
  'a stranger cannot hold a WebSocket to %s open, even by never closing their half',
  async (path) => {
    const socket = connect({ port: site.port, host: 'localhost', allowHalfOpen: true })
    onTestFinished(() => void socket.destroy())
    socket.on('error', () => {}).resume()
    socket.write(
      `GET ${path} HTTP/1.1\r\nHost: a\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n`,
    )
    // Writing fails only once the server has closed its socket entirely.
    await expect.poll(() => (socket.write('x'), socket.destroyed)).toBe(true)
  },
)
