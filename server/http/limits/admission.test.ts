import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { connect, type AddressInfo, type Socket } from 'node:net'
import { expect, onTestFinished, test, vi } from 'vitest'
import { parseSettings } from '@/config/settings'
import { Admission } from './admission'
import { limitConnections } from './connections'
import { limits } from './anonymous-limits'

vi.mock('./anonymous-limits', async (original) => ({
  limits: {
    ...(await original<typeof import('./anonymous-limits')>()).limits,
    // Smaller numbers, so that the tests fit in any system's limit on open files.
    connectionsPerClient: 3,
    requests: 20,
    requestsPerClient: 6,
    requestsPerClientWhenBusy: 2,
  },
}))

function lower(name: keyof typeof limits, value: number) {
  const before = limits[name]
  Object.assign(limits, { [name]: value })
  onTestFinished(() => void Object.assign(limits, { [name]: before }))
}

/** Its route tells what it was given. It never answers /hold, and only /api takes a body. */
async function serve(trustedProxies = 1) {
  const held: ServerResponse[] = []
  const routed: string[] = []
  const route = async (request: IncomingMessage, response: ServerResponse) => {
    routed.push(request.url!)
    if (request.url === '/hold') return void held.push(response)
    const body = Buffer.concat(await request.toArray())
    response.end(`stated ${request.headers['content-length']}, got ${body.length};`)
  }
  const settings = parseSettings({ TRUST_PROXY: String(trustedProxies) })
  const admission = new Admission(route, settings, ({ url }) => url === '/api')
  const arrived: IncomingMessage[] = []
  const server = createServer((request, response) => {
    arrived.push(request)
    admission.admit(request, response)
  })
  limitConnections(server, trustedProxies)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const { port } = server.address() as AddressInfo

  const open = (text: string, localAddress?: string) => {
    const socket = connect({ port, host: '127.0.0.1', localAddress }).on('error', () => {})
    onTestFinished(() => void socket.destroy())
    let received = ''
    socket.on('data', (chunk) => (received += chunk)).write(text)
    const closed = new Promise((resolve) => socket.on('close', resolve))
    return { socket, closed, received: () => received }
  }
  const statusFor = async (client: string) => {
    const { received, socket } = open(head('GET /', client))
    await once(socket, 'data')
    return Number(received().split(' ')[1])
  }
  const hold = async (client: string, count: number) => {
    const expected = held.length + count
    const all = Array.from({ length: count }, () => open(head('GET /hold', client)))
    await expect.poll(() => held.length).toBe(expected)
    return all
  }
  return { open, statusFor, hold, held, routed, arrived }
}

const head = (line: string, client = '192.0.2.1', ...headers: string[]) =>
  [`${line} HTTP/1.1`, 'Host: site', `X-Forwarded-For: ${client}`, ...headers, '', ''].join('\r\n')
const post = (path: string, ...headers: string[]) => head(`POST ${path}`, undefined, ...headers)
const CHUNKED = 'Transfer-Encoding: chunked'
const chunk = (bytes: number) => `${bytes.toString(16)}\r\n${'x'.repeat(bytes)}\r\n`
const sendAll = (socket: Socket, bytes: number) =>
  new Promise((resolve) => socket.write(Buffer.alloc(bytes), resolve))

test.each([
  ['a stated length', 'Content-Length: 9000000', 'x'],
  ['no stated length', CHUNKED, chunk(1)],
])('an unfinished POST with %s to a page is refused at once', async (_, header, start) => {
  const { open, routed } = await serve()
  await expect.poll(open(post('/', header) + start).received).toMatch(/ 405 .*allow: GET, HEAD/s)
  expect(routed).toEqual([])
})

test('a route sees a body only once it is whole, up to the last byte allowed', async () => {
  const { open, routed, arrived } = await serve()
  const { socket, received } = open(post('/api', CHUNKED) + chunk(limits.bodyBytes - 1))
  await expect.poll(() => arrived[0]?.socket.bytesRead).toBeGreaterThan(limits.bodyBytes)
  expect(routed).toEqual([])
  socket.write(chunk(1) + chunk(0))
  await expect.poll(received).toContain(`got ${limits.bodyBytes};`)
})

test.each([
  [`Content-Length: ${limits.bodyBytes + 1}`, ''],
  [CHUNKED, chunk(limits.bodyBytes + 1)],
])('of a larger body (%s) a route gets only the length, at once', async (header, start) => {
  const { open } = await serve()
  const { received } = open(post('/api', header) + start)
  await expect.poll(received).toContain(`stated ${limits.bodyBytes + 1}, got 0;`)
})

test('a body that is late gets a 408, and its connection is closed', async () => {
  lower('bodyMilliseconds', 1)
  const { open, routed } = await serve()
  const { closed, received } = open(post('/api', 'Content-Length: 10') + 'x')
  await closed
  expect([received(), routed]).toEqual([expect.stringContaining(' 408 '), []])
})

test.each(['keep-alive', 'close'])(
  'a client that sends all of a refused body before reading gets the answer (%s)',
  async (connection) => {
    const { open } = await serve()
    const sent = open(post('/', 'Content-Length: 12000000', `Connection: ${connection}`))
    sent.socket.pause()
    expect(await sendAll(sent.socket, 12_000_000)).toBeFalsy()
    sent.socket.resume()
    await expect.poll(sent.received).toContain(' 405 ')
    if (connection === 'close') return void (await sent.closed)
    sent.socket.write(head('GET /'))
    await expect.poll(sent.received).toContain(' 200 ')
  },
)

test('a refused body is discarded a chunk at a time, with pauses in which others are served', async () => {
  const { open, arrived } = await serve()
  const sent = open(post('/', 'Content-Length: 4000000'))
  await expect.poll(sent.received).toContain(' 405 ')
  void sendAll(sent.socket, 4_000_000)
  const steps: number[] = []
  for (let before = 0; !arrived[0]!.complete; await new Promise(setImmediate)) {
    steps.push(arrived[0]!.socket.bytesRead - before)
    before = arrived[0]!.socket.bytesRead
  }
  expect(Math.max(...steps)).toBeLessThan(300_000)
})

test('a client with too many requests in progress is refused until one ends, and nobody else is', async () => {
  const { hold, held, statusFor } = await serve()
  const [first] = await hold('2001:db8::1', limits.requestsPerClient)
  expect([await statusFor('2001:db8::2'), await statusFor('2001:db8:1::1')]).toEqual([429, 200])
  first!.socket.destroy()
  await expect.poll(() => statusFor('2001:db8::1')).toBe(200)
  held.forEach((response) => response.end())
  await hold('2001:db8::1', limits.requestsPerClient - 1)
})

test.each([
  ['is refused', post('/', 'Content-Length: 9000000')],
  ['is awaited', post('/api', 'Content-Length: 10')],
])('an unfinished body that %s counts until its client hangs up', async (_, text) => {
  const { open, statusFor, arrived, hold } = await serve()
  const all = Array.from({ length: limits.requestsPerClient }, () => open(text))
  await expect.poll(() => arrived.length).toBe(all.length)
  expect(await statusFor('192.0.2.1')).toBe(429)
  all.forEach(({ socket }) => socket.destroy())
  await expect.poll(() => arrived.slice(0, all.length).every((r) => r.socket.closed)).toBe(true)
  await hold('192.0.2.1', limits.requestsPerClient)
})

test('a busy server keeps half its room for clients that ask little, and has a limit in all', async () => {
  const { hold, statusFor } = await serve()
  await hold('192.0.2.1', 6)
  await hold('192.0.2.2', 4)
  expect([await statusFor('192.0.2.2'), await statusFor('192.0.2.3')]).toEqual([429, 200])
  for (const at of [3, 4, 5, 6, 7]) await hold(`192.0.2.${at}`, 2)
  expect(await statusFor('192.0.2.8')).toBe(429)
})

test('a connection on which nothing moves is closed', async () => {
  lower('silenceMilliseconds', 1)
  const { open } = await serve()
  const { closed, received } = open(head('GET /hold'))
  await closed
  expect(received()).toBe('')
})

test('a connection may send one request ahead, and is closed if it sends more', async () => {
  const { open, routed } = await serve()
  await expect.poll(open(head('GET /a') + head('GET /b')).received).toMatch(/ 200 .* 200 /s)
  await open(head('GET /hold') + head('GET /c').repeat(100)).closed
  expect(routed).toEqual(['/a', '/b', '/hold'])
})

// Only Linux has more than one loopback address without being set up for it.
test.runIf(process.platform === 'linux')(
  'without a proxy, a client’s connections are limited, but not the site’s own',
  async () => {
    const { open } = await serve(0)
    const isServed = async (from: string) => {
      const { socket, closed, received } = open(head('GET /'), from)
      await Promise.race([new Promise((resolve) => socket.once('data', resolve)), closed])
      return received() !== ''
    }
    const outcomes = []
    for (const from of [2, 2, 2, 2, 3, 1, 1, 1, 1]) outcomes.push(await isServed(`127.0.0.${from}`))
    expect(outcomes).toEqual([true, true, true, false, true, true, true, true, true])
  },
)
