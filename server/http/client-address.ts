import type { IncomingMessage } from 'node:http'

/**
 * Each trusted proxy appends the address that it saw, so the client is that many entries from the
 * end. Whatever stands before it was sent by the client and proves nothing.
 */
export function clientAddress(request: IncomingMessage, trustedProxies: number): string {
  const forwarded = String(request.headers['x-forwarded-for'] ?? '')
    .split(',')
    .map((entry) => entry.trim())
    .filter(Boolean)
  const hops = [...forwarded, request.socket.remoteAddress ?? 'unknown']
  const address = hops[Math.max(0, hops.length - 1 - trustedProxies)] ?? 'unknown'
  // Some proxies add the port, which differs for each connection.
  return address
    .replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3')
    .replace(/^::ffff:(?=\d+\.)/i, '')
}
