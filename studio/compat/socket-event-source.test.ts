import { afterAll, beforeEach, expect, test, vi } from 'vitest'
import { listenOverSocket } from './socket-event-source'

const STORE = 'http://site.test/lake'
let sockets: FakeSocket[]

class FakeSocket {
  static readonly OPEN = 1
  readonly readyState = 1
  readonly sent: unknown[] = []
  onopen!: () => void
  onmessage!: (event: { data: string }) => void
  onclose!: (event: { code: number }) => void

  constructor() {
    sockets.push(this)
  }

  send(text: string) {
    this.sent.push(JSON.parse(text))
  }
}

beforeEach(() => {
  sockets = []
  vi.useFakeTimers()
  vi.stubGlobal('window', globalThis)
  vi.stubGlobal('WebSocket', FakeSocket)
  vi.stubGlobal('EventSource', class extends EventTarget {})
  vi.stubGlobal('fetch', () => Promise.reject(new Error('No network')))
  listenOverSocket(STORE)
})
afterAll(() => vi.useRealTimers().unstubAllGlobals())

test('the store’s listeners share one socket, and other listeners do not use it', () => {
  for (const url of [`${STORE}/a`, `${STORE}/b`, 'http://site.test/c']) new EventSource(url)
  sockets[0]!.onopen()
  expect(sockets).toHaveLength(1)
  expect(new Set(sockets[0]!.sent.map(({ url }: any) => url))).toEqual(
    new Set([`${STORE}/a`, `${STORE}/b`]),
  )
})

test('a listener resumes after a short outage with no error, and reports a long one', async () => {
  const onError = vi.fn()
  new EventSource(`${STORE}/a`).addEventListener('error', onError)
  const deliver = (socket: FakeSocket, id: string) =>
    socket.onmessage({ data: JSON.stringify({ stream: 1, event: 'welcome', data: '{}', id }) })
  deliver(sockets[0]!, 'first')

  sockets[0]!.onclose({ code: 1006 })
  await vi.advanceTimersByTimeAsync(100_000)
  sockets[1]!.onopen()
  expect(sockets[1]!.sent).toContainEqual({ open: 1, url: `${STORE}/a`, lastEventId: 'first' })
  deliver(sockets[1]!, 'second')
  await vi.advanceTimersByTimeAsync(100_000)
  expect(onError).not.toHaveBeenCalled()

  sockets[1]!.onclose({ code: 1006 })
  await vi.advanceTimersByTimeAsync(120_000)
  expect(onError).toHaveBeenCalledOnce()
})
