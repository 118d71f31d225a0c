import { STATUS_CODES, type IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { WebSocketServer, type WebSocket } from 'ws'
import { LakeError } from '../errors'
import { Caller } from '../http/caller'
import type { ApiOptions } from '../http/context'
import { VERSION_PATTERN } from '../http/parameters'
import type { Lake } from '../lake'
import { Presence } from './presence'
import { multiplexStreams } from './multiplex'

const SOCKET_PATH = new RegExp(`/${VERSION_PATTERN}/(?:streams|socket/([^/]+))$`)
const PING_MILLISECONDS = 30_000
/** The close code by which Sanity's sockets say that the session has ended. */
const UNAUTHORIZED = 4001

export function createSockets(
  lake: Lake,
  options: ApiOptions,
  closing: AbortSignal,
): (request: IncomingMessage, connection: Duplex, head: Buffer) => void {
  const server = new WebSocketServer({ noServer: true, maxPayload: 64 * 1024 })
  const presence = new Presence()
  closing.addEventListener('abort', () => server.clients.forEach((socket) => socket.terminate()))

  return (request, connection, head) => {
    connection.on('error', () => connection.destroy())
    try {
      const [path, dataset] = SOCKET_PATH.exec(request.url?.replace(/\?.*/, '') ?? '') ?? []
      if (!path) throw new LakeError(404, 'There is no socket here')
      const caller = new Caller(lake, request, options)
      const identity = dataset ? caller.requireIn(dataset) : caller.require()
      if (caller.session) caller.requireOwnOrigin()
      server.handleUpgrade(request, connection, head, (socket) => {
        socket.on('error', () => socket.terminate())
        dropWhenSilent(socket)
        const allowed = (): boolean => !!(dataset ? caller.identifyIn(dataset) : caller.identify())
        closeOnSignOut(lake, socket, allowed).catch(options.onError)
        if (dataset) presence.join(socket, dataset, identity.id)
        else multiplexStreams(lake, socket, caller)
      })
    } catch (error) {
      if (!(error instanceof LakeError)) options.onError(error)
      const status = error instanceof LakeError ? error.status : 503
      const refusal = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`
      // No timeout applies after an upgrade, so the client could keep its half open for ever.
      connection.end(refusal, () => connection.destroy())
    }
  }
}

function dropWhenSilent(socket: WebSocket): void {
  let answered = true
  const timer = setInterval(() => {
    if (!answered) return socket.terminate()
    answered = false
    socket.ping()
  }, PING_MILLISECONDS)
  socket.on('pong', () => (answered = true))
  socket.on('close', () => clearInterval(timer))
}

async function closeOnSignOut(
  lake: Lake,
  socket: WebSocket,
  allowed: () => boolean,
): Promise<void> {
  const closed = new AbortController()
  socket.on('close', () => closed.abort())
  while (!closed.signal.aborted) {
    if (!allowed()) return socket.close(UNAUTHORIZED, 'Signed out')
    await lake.feed.next(closed.signal)
  }
}
