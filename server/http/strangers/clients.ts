import type { IncomingMessage } from 'node:http'
import { networkOf } from '@/platform/rate-limit'
import { clientAddress } from '../client-address'

/** A client is one IPv4 address, or one IPv6 /64. */
export function clientOf(request: IncomingMessage, trustedProxies: number): string {
  return networkOf(clientAddress(request, trustedProxies))
}

/** Counts what each client has open. A client with nothing open takes no memory. */
export class Tally {
  total = 0
  private readonly counts = new Map<string, number>()

  of(client: string): number {
    return this.counts.get(client) ?? 0
  }

  add(client: string, change: 1 | -1): void {
    const count = this.of(client) + change
    this.total += change
    if (count > 0) this.counts.set(client, count)
    else this.counts.delete(client)
  }
}
