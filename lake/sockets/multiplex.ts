import type { WebSocket } from 'ws'
import { z } from 'zod'
import { LakeError } from '../errors'
import type { Caller } from '../http/caller'
import { openStream } from '../http/open-stream'
import type { Lake } from '../lake'
import { SIGNED_OUT } from '../streams/streams'
import { onMessage, send } from './messages'

const MAX_STREAMS = 500

const request = z.union([
  z.object({ open: z.number(), url: z.string(), lastEventId: z.string().optional() }),
  z.object({ close: z.number() }),
])

/**
 * Multiplexes event streams over one WebSocket. Over HTTP/1.1 a browser opens six
 * connections to an origin for all its tabs together, and one open document needs six streams.
 * WebSockets do not count toward that.
 */
export function multiplexStreams(lake: Lake, socket: WebSocket, caller: Caller): void {
  const open = new Map<number, AbortController>()

  const forward = async (stream: number, url: string, lastEventId?: string): Promise<void> => {
    const ended = new AbortController()
    const { signal } = ended
    let status: number | undefined
    open.set(stream, ended)
    try {
      if (open.size > MAX_STREAMS) throw new LakeError(429, 'Too many streams')
      const address = URL.parse(url, lake.options.url)
      if (!address) throw new LakeError(400, 'The URL is not valid')
      for await (const event of openStream(lake, caller, address, { lastEventId, signal })) {
        // A sign-out closes the whole socket, and a lost permission gets a 403 on reopening.
        if (event === SIGNED_OUT) break
        await send(socket, { stream, ...event })
      }
    } catch (error) {
      status = error instanceof LakeError ? error.status : 503
    }
    if (open.get(stream) === ended) open.delete(stream)
    if (!signal.aborted) await send(socket, { stream, ended: true, status })
  }

  onMessage(socket, request, (message) => {
    if ('close' in message) {
      open.get(message.close)?.abort()
      open.delete(message.close)
    } else if (!open.has(message.open)) {
      void forward(message.open, message.url, message.lastEventId)
    }
  })
  socket.on('close', () => open.forEach((ended) => ended.abort()))
}
