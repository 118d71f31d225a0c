import { StreamSocket, type Stream, type StreamEvent } from './stream-socket'

/**
 * Told of a break, the Studio locks its forms within 200 ms and drops the keys that follow. So it
 * is told only of a long one, in which unsaved text would pile up.
 */
const GRACE_MILLISECONDS = 2 * 60_000

/** As much of `EventSource` as @sanity/client uses. */
class CarriedEventSource extends EventTarget implements Stream {
  readonly CONNECTING = 0
  readonly OPEN = 1
  readonly CLOSED = 2
  readyState: number = this.CONNECTING
  lastEventId?: string
  private grace?: number
  private readonly leave: () => void

  constructor(
    readonly url: string,
    socket: StreamSocket,
  ) {
    super()
    this.leave = socket.add(this)
  }

  close(): void {
    this.readyState = this.CLOSED
    this.endGrace()
    this.leave()
  }

  receive({ event, data, id }: StreamEvent): void {
    this.endGrace()
    if (this.readyState === this.CONNECTING) {
      this.readyState = this.OPEN
      this.dispatchEvent(new Event('open'))
    }
    this.lastEventId = id ?? this.lastEventId
    this.dispatchEvent(new MessageEvent(event, { data, lastEventId: this.lastEventId }))
  }

  interrupt(): void {
    if (this.readyState === this.CLOSED) return
    this.grace ??= window.setTimeout(() => {
      this.readyState = this.CONNECTING
      this.dispatchEvent(new Event('error'))
    }, GRACE_MILLISECONDS)
  }

  fail(status: number): void {
    this.readyState = this.CLOSED
    this.endGrace()
    this.dispatchEvent(Object.assign(new Event('error'), { status }))
  }

  private endGrace(): void {
    clearTimeout(this.grace)
    this.grace = undefined
  }
}

/**
 * Over HTTP/1.1 a browser keeps six connections to an origin for all its tabs together, and one
 * open document holds six listeners. So the store's listeners travel over a WebSocket instead.
 */
export function carryListeners(apiHost: string): void {
  // A reload leads to the sign-in page, and takes the content off the screen.
  const socket = new StreamSocket(apiHost, () => location.reload())
  window.EventSource = new Proxy(EventSource, {
    construct: (Native, [url, options]) =>
      String(url).startsWith(`${apiHost}/`)
        ? new CarriedEventSource(String(url), socket)
        : new Native(url, options),
  })
}
