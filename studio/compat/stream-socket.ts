// The WebSocket under socket-event-source.ts, which says who needs it and names its tests. It holds
// many event streams, and reconnects. The store's end is lake/sockets/multiplex.ts.
import { BehaviorSubject } from 'rxjs'
import { connection, pauseEditing, whenResumed } from './connection'
import { RETRY_MILLISECONDS } from './outage'
import { recoverSignIn } from './sign-in-state'

export interface StreamEvent {
  event: string
  data: string
  id?: string
}

export interface Stream {
  readonly url: string
  readonly lastEventId?: string
  receive: (event: StreamEvent) => void
  /** The stream was cut off, and will be opened again. */
  interrupt: () => void
  /** The store refused the stream, and it will not be opened again. */
  fail: (status: number) => void
}

type Message = { stream: number } & (StreamEvent | { ended: true; status?: number })

const SIGNED_OUT = 4001
const PROBE_MILLISECONDS = 10_000

export const isConnected = new BehaviorSubject(true)

export class StreamSocket {
  private readonly streams = new Map<number, Stream>()
  private socket?: WebSocket
  private lastId = 0

  /** Gives up the socket, and connects again once editing may go on. */
  private drop?: (code?: number) => Promise<void>

  constructor(private readonly apiHost: string) {
    // The socket may have died unnoticed, and no remote change may be applied while a save is
    // waiting.
    connection.subscribe((state) => state === 'lost' && this.drop?.())
  }

  /** Returns a function that closes the stream. */
  add(stream: Stream): () => void {
    const id = ++this.lastId
    this.streams.set(id, stream)
    if (this.socket) this.open(id)
    else this.connect()
    return () => {
      if (this.streams.delete(id)) this.send({ close: id })
    }
  }

  private connect(): void {
    const socket = new WebSocket(`${this.apiHost.replace(/^http/, 'ws')}/v1/streams`)
    this.socket = socket
    // A browser notices a dead connection only when it sends. No stream has the id 0, so this
    // message does nothing else.
    const probe = setInterval(() => this.send({ close: 0 }), PROBE_MILLISECONDS)
    socket.onopen = () => {
      isConnected.next(true)
      this.streams.forEach((_, id) => this.open(id))
    }
    socket.onmessage = ({ data }) => this.deliver(JSON.parse(data))
    socket.onclose = ({ code }) => this.drop?.(code)
    this.drop = async (code) => {
      this.drop = undefined
      clearInterval(probe)
      socket.onopen = socket.onmessage = socket.onclose = null
      socket.close()
      // A session also ends when a new one replaces it. The streams then resume where they were.
      if (code === SIGNED_OUT) await recoverSignIn()
      else {
        isConnected.next(false)
        pauseEditing()
        for (const stream of [...this.streams.values()]) stream.interrupt()
      }
      await whenResumed()
      this.connect()
    }
  }

  private open(id: number): void {
    const stream = this.streams.get(id)
    if (stream) this.send({ open: id, url: stream.url, lastEventId: stream.lastEventId })
  }

  private send(message: object): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message))
  }

  private deliver(message: Message): void {
    const stream = this.streams.get(message.stream)
    if (!stream) return
    if (!('ended' in message)) return stream.receive(message)
    // After a 401 the whole socket closes.
    if (message.status && message.status < 500 && message.status !== 401) {
      this.streams.delete(message.stream)
      return stream.fail(message.status)
    }
    stream.interrupt()
    // A new socket may reopen the stream first. The store then ignores this second request.
    setTimeout(() => this.open(message.stream), RETRY_MILLISECONDS)
  }
}
