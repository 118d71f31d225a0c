import type { IncomingMessage } from 'node:http'
import { networkOf } from '@/platform/rate-limit'
import { clientAddress } from '../client-address'

/** A client is one IPv4 address, or one IPv6 /64. */
export function clientOf(request: IncomingMessage, trustedProxies: number): string {
  return networkOf(clientAddress(request, trustedProxies))
}
