// For a writer with several tabs open. Over HTTP/1.1 a browser keeps six connections to an origin
// for all its tabs together, and one open document needs six listeners. So this replaces
// `EventSource` with one that sends the store's listeners over a single WebSocket.
// Tests: tests/studio/together.test.ts, "three tabs"; socket-event-source.test.ts.
import { StreamSocket, type Stream, type StreamEvent } from './stream-socket'

/** The part of `EventSource` that @sanity/client uses. */
class SocketEventSource extends EventTarget implements Stream {
  readonly CONNECTING = 0
  readonly OPEN = 1
  readonly CLOSED = 2
  readyState: number = this.CONNECTING
  lastEventId?: string
  private readonly unsubscribe: () => void

  constructor(
    readonly url: string,
    socket: StreamSocket,
  ) {
    super()
    this.unsubscribe = socket.add(this)
  }

  close(): void {
    this.readyState = this.CLOSED
    this.unsubscribe()
  }

  receive({ event, data, id }: StreamEvent): void {
    if (this.readyState === this.CONNECTING) {
      this.readyState = this.OPEN
      this.dispatchEvent(new Event('open'))
    }
    this.lastEventId = id ?? this.lastEventId
    this.dispatchEvent(new MessageEvent(event, { data, lastEventId: this.lastEventId }))
  }

  interrupt(): void {
    if (this.readyState === this.CLOSED) return
    this.readyState = this.CONNECTING
    this.dispatchEvent(new Event('error'))
  }

  fail(status: number): void {
    this.readyState = this.CLOSED
    this.dispatchEvent(Object.assign(new Event('error'), { status }))
  }
}

export function listenOverSocket(apiHost: string): void {
  const socket = new StreamSocket(apiHost)
  window.EventSource = new Proxy(EventSource, {
    construct: (Native, [url, options]) =>
      String(url).startsWith(`${apiHost}/`)
        ? new SocketEventSource(String(url), socket)
        : new Native(url, options),
  })
}
