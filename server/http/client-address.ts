import type { IncomingMessage } from 'node:http'
import proxyAddress from 'proxy-addr'

/** Trusts the last `trustedProxies` hops of X-Forwarded-For. The client could forge earlier ones. */
export function clientAddress(request: IncomingMessage, trustedProxies: number): string {
  // A socket that has closed has no IP address.
  const address = proxyAddress(request, (_, hop) => hop < trustedProxies) ?? 'unknown'
  // Some proxies add the port, which differs for each connection.
  return address
    .replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, '$1$3')
    .replace(/^::ffff:(?=\d+\.)/i, '')
}
