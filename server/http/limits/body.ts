import { IncomingMessage } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'
import { limits } from './anonymous-limits'

/** One chunk of up to 64 KB is discarded in this time, over all connections together. */
const DISCARD_MILLISECONDS = 2
const discarding = pLimit(1)

export interface Received {
  /** The request for the route, which then reads from memory and never from the client. */
  copy: IncomingMessage
  /** If false, the copy has no body, and its Content-Length tells the route how much was sent. */
  isWhole: boolean
}

export function hasBody({ headers }: IncomingMessage): boolean {
  return headers['transfer-encoding'] !== undefined || Number(headers['content-length']) > 0
}

/** Reads a body of up to `maxBytes`. Gives undefined if it is late, or the client has gone. */
export function receiveBody(
  request: IncomingMessage,
  maxBytes: number,
): Promise<Received | undefined> {
  const stated = Number(request.headers['content-length'] ?? 0)
  if (stated > maxBytes) return Promise.resolve(withoutBody(request, stated))
  // One buffer, because a list of one-byte chunks would take a hundred times the room.
  const body = Buffer.alloc(stated || maxBytes)
  let size = 0
  return new Promise((resolve) => {
    const finish = (received?: Received): void => {
      clearTimeout(deadline)
      request.off('data', keep).off('end', end).off('close', finish).pause()
      resolve(received)
    }
    const keep = (chunk: Buffer): void => {
      chunk.copy(body, size)
      size += chunk.length
      if (size > maxBytes) finish(withoutBody(request, size))
    }
    const end = (): void => finish({ copy: copyOf(request, body.subarray(0, size)), isWhole: true })
    const deadline = setTimeout(finish, limits.bodyMilliseconds)
    request.on('data', keep).on('end', end).on('close', finish)
  })
}

/**
 * Reads the rest of a refused body, slowly. Node would read it at full speed, and closing the
 * connection instead would lose the response: a browser reads that only after it has sent all.
 */
export function discardBody(request: IncomingMessage): Promise<void> {
  const { socket } = request
  return new Promise((resolve) => {
    if (request.complete || socket.destroyed) return resolve(void request.resume())
    const finish = (): void => {
      socket.off('close', finish)
      resolve()
    }
    const wait = async (): Promise<void> => {
      request.pause()
      await discarding(() => (socket.destroyed ? undefined : sleep(DISCARD_MILLISECONDS)))
      request.resume()
    }
    // Once its response has been sent, a request hears nothing of the connection's end.
    socket.on('close', finish)
    request.on('data', wait).on('end', finish).resume()
  })
}

function withoutBody(request: IncomingMessage, length: number): Received {
  const copy = copyOf(request, Buffer.alloc(0))
  copy.headers['content-length'] = String(length)
  return { copy, isWhole: false }
}

function copyOf(request: IncomingMessage, body: Buffer): IncomingMessage {
  const { method, url, headers, rawHeaders, httpVersion, socket } = request
  const head = { method, url, headers: { ...headers }, rawHeaders, httpVersion, complete: true }
  const copy = Object.assign(new IncomingMessage(socket), head)
  copy.push(body)
  copy.push(null)
  return copy
}
