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

  close() {}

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

test('a listener reports an outage at once, and resumes where it was', async () => {
  const onError = vi.fn()
  new EventSource(`${STORE}/a`).addEventListener('error', onError)
  const deliver = (socket: FakeSocket, id: string) =>
    socket.onmessage({ data: JSON.stringify({ stream: 1, event: 'welcome', data: '{}', id }) })
  deliver(sockets[0]!, 'first')

  sockets[0]!.onclose({ code: 1006 })
  expect(onError).toHaveBeenCalledOnce()
  await vi.advanceTimersByTimeAsync(1000)
  const socket = sockets.at(-1)!
  socket.onopen()
  expect(socket.sent).toContainEqual({ open: 1, url: `${STORE}/a`, lastEventId: 'first' })
})
