import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Socket } from 'node:net'
import type { Settings } from '@/config/settings'
import { securityHeaders } from '../security-headers'
import { discardBody, hasBody, receiveBody } from './body'
import { Tally } from '@/platform/tally'
import { clientOf } from './clients'
import { limits } from './anonymous-limits'
import { Pacer } from './pacer'

type Listener = (request: IncomingMessage, response: ServerResponse) => void

const refusals = {
  405: { text: 'This URL can only be read.', headers: { allow: 'GET, HEAD' } },
  408: { text: 'The request took too long to arrive.', headers: { connection: 'close' } },
  429: {
    text: 'Too many requests at once. Please try again in a few seconds.',
    headers: { connection: 'close', 'retry-after': '5' },
  },
}

/** Holds the requests of anyone who is not signed in to `limits`, before any route sees them. */
export class Admission {
  private readonly inProgress = new Tally()
  private readonly pacer = new Pacer()
  /** The connections that have sent a request before the previous one was answered. */
  private readonly pipelining = new WeakSet<Socket>()

  constructor(
    private readonly route: Listener,
    private readonly settings: Settings,
    /** False for a URL that answers only GET and HEAD. */
    private readonly takesBody: (request: IncomingMessage) => boolean,
    /** True if the route reads the body as it arrives and limits it by itself. */
    private readonly streamsBody: (request: IncomingMessage) => boolean = () => false,
  ) {}

  // A request without a body allocates no Promise, because Next's async hooks make those slow.
  admit(request: IncomingMessage, response: ServerResponse): void {
    if (!response.socket) return this.admitLater(request, response)
    const client = clientOf(request, this.settings.trustProxy)
    if (!this.hasRoomFor(client)) return this.refuse(429, request, response)
    this.inProgress.add(client, 1)
    response.setTimeout(limits.silenceMilliseconds)
    const release = (): void => this.inProgress.add(client, -1)
    if (hasBody(request) && !this.streamsBody(request))
      return void this.admitWithBody(client, request, response).then(release)
    response.on('close', release)
    this.start(client, request, response)
  }

  private hasRoomFor(client: string): boolean {
    const { total } = this.inProgress
    const isBusy = total >= limits.requests / 2
    const most = isBusy ? limits.requestsPerClientWhenBusy : limits.requestsPerClient
    return total < limits.requests && this.inProgress.of(client) < most
  }

  /** Resolves once the response has been sent and nothing more of the body can arrive. */
  private async admitWithBody(
    client: string,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const answered = new Promise((resolve) => response.once('close', resolve))
    const received = await receiveBody(request, this.takesBody(request) ? limits.bodyBytes : 0)
    if (!received) return this.refuse(408, request, response)
    // Even if the client asked for it, the connection must not close while the body is arriving.
    const closesAfterwards = !received.isWhole && !response.shouldKeepAlive
    if (closesAfterwards) response.shouldKeepAlive = true
    const discarded = received.isWhole || discardBody(request)
    this.start(client, received.copy, response)
    await Promise.all([answered, discarded])
    if (closesAfterwards) request.socket.destroySoon()
  }

  private start(client: string, request: IncomingMessage, response: ServerResponse): void {
    const isRead = request.method === 'GET' || request.method === 'HEAD'
    this.pacer.run(client, response, () =>
      isRead || this.takesBody(request)
        ? this.route(request, response)
        : this.refuse(405, request, response),
    )
  }

  /** Node would take any number of pipelined requests, and never say that their client has gone. */
  private admitLater(request: IncomingMessage, response: ServerResponse): void {
    const { socket } = request
    if (this.pipelining.has(socket)) return void socket.destroy()
    this.pipelining.add(socket)
    response.once('socket', () => {
      this.pipelining.delete(socket)
      this.admit(request, response)
    })
  }

  private refuse(
    status: keyof typeof refusals,
    request: IncomingMessage,
    response: ServerResponse,
  ): void {
    const { text, headers } = refusals[status]
    const [type, body] = request.headers.accept?.includes('text/html')
      ? ['text/plain', text]
      : ['application/json', JSON.stringify({ error: text })]
    response.writeHead(status, {
      ...securityHeaders(this.settings),
      ...headers,
      'cache-control': 'no-store',
      'content-type': type,
      'content-length': body.length,
    })
    response.end(body)
  }
}
