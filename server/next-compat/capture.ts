import { ServerResponse, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http'
import type { Socket } from 'node:net'
import { Writable } from 'node:stream'

export type RequestHandler = (
  request: IncomingMessage,
  response: ServerResponse,
) => Promise<void> | void

/** A whole response, uncompressed. Header names are in lower case. */
export interface BufferedResponse {
  status: number
  headers: OutgoingHttpHeaders
  body: Buffer
}

/** A real ServerResponse, as Next requires, that collects its body instead of sending it. */
class Recording extends ServerResponse {
  readonly chunks: Buffer[] = []

  constructor(request: IncomingMessage) {
    super(request)
    // Node remembers the headers given to writeHead only once one has been set.
    this.setHeader('date', '')
    this.assignSocket(new Writable({ write: (_, __, done) => done() }) as Socket)
  }

  override write(chunk: unknown, ...rest: unknown[]): boolean {
    this.keep(chunk, rest[0])
    if (!this.headersSent) this.flushHeaders()
    const done = rest.at(-1)
    if (typeof done === 'function') process.nextTick(done)
    return true
  }

  override end(...given: unknown[]): this {
    this.keep(given[0], given[1])
    return super.end(given.find((each) => typeof each === 'function') as () => void)
  }

  private keep(chunk: unknown, encoding: unknown): void {
    if (chunk instanceof Uint8Array) this.chunks.push(Buffer.from(chunk))
    if (typeof chunk !== 'string') return
    // The argument after a text is its encoding, unless it is the callback.
    const given = String(encoding)
    this.chunks.push(Buffer.from(chunk, Buffer.isEncoding(given) ? given : 'utf8'))
  }
}

/** Buffers the response of `handle`. If the visitor leaves, `handle` sees a close and this gives undefined. */
export function capture(
  handle: RequestHandler,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<BufferedResponse | undefined> {
  const recording = new Recording(request)
  response.once('close', () => recording.socket?.destroy())
  return new Promise((resolve, reject) => {
    recording.once('finish', () => {
      const { statusCode: status, chunks } = recording
      resolve({ status, headers: recording.getHeaders(), body: Buffer.concat(chunks) })
    })
    recording.once('close', () => resolve(undefined))
    recording.socket?.on('error', reject)
    Promise.resolve(handle(request, recording)).catch(reject)
  })
}
