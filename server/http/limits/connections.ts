import type { IncomingMessage, Server } from 'node:http'
import { Tally } from '@/platform/tally'
import { clientOf } from './clients'
import { limits } from './anonymous-limits'

/** Behind a proxy every connection is the proxy's, so only their total is limited. */
export function limitConnections(server: Server, trustedProxies: number): void {
  server.maxConnections = limits.connections
  if (trustedProxies > 0) return
  const open = new Tally()
  server.on('connection', (socket) => {
    // The site reads its own store through this port.
    if (socket.remoteAddress === socket.localAddress) return
    const client = clientOf({ socket, headers: {} } as IncomingMessage, 0)
    if (open.of(client) >= limits.connectionsPerClient) return void socket.destroy()
    open.add(client, 1)
    socket.once('close', () => open.add(client, -1))
  })
}
