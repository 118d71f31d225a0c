import type { WebSocket } from 'ws'
import type { z } from 'zod'
import { parseJson } from '../http/body'

const POLICY_VIOLATION = 1008

/** Handles each message of the given shape; anything else closes the socket. */
export function onMessage<T>(
  socket: WebSocket,
  schema: z.ZodType<T>,
  handle: (message: T) => void,
): void {
  socket.on('message', (data) => {
    if (socket.readyState !== socket.OPEN) return
    try {
      handle(schema.parse(parseJson(data.toString(), 'The message')))
    } catch {
      socket.close(POLICY_VIOLATION, 'Unreadable message')
    }
  })
}

/** Resolves once the message is written, which gives backpressure when the reader is slow. */
export function send(socket: WebSocket, message: object): Promise<void> {
  return new Promise((resolve) => socket.send(JSON.stringify(message), () => resolve()))
}
