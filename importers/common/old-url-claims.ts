// A URL of a former site can lead to one document only. Two blogs both have a `/?p=16`.
import { oldAddressesOf } from '@/model/urls/old-addresses'
import { routedTypeNames } from '@/model/urls/routed-types'
import type { Placement } from './assign-paths'
import { keyFrom } from './redirects'
import type { Site } from './existing-documents'
import type { Entry } from './entry'

export class AddressClaims {
  private readonly holders = new Map<string, { id: string; name: string }>()

  /** What the site has comes first, then what is public, and a permalink before an earlier slug. */
  constructor(site: Site, placements: Map<Entry, Placement>) {
    for (const { id, latest } of routedTypeNames.flatMap((type) => site.all(type))) {
      this.claim(id, String(latest.title ?? latest.name), oldAddressesOf(latest))
    }
    for (const isPublic of [true, false]) {
      const some = [...placements].filter(([entry]) => entry.isPublic === isPublic)
      for (const count of [1, Infinity]) {
        for (const [{ title, oldAddresses = [] }, { id }] of some) {
          this.claim(id, title, oldAddresses.slice(0, count))
        }
      }
    }
  }

  /** Gives the URLs that the document may have, and a line for the report about each other. */
  claim(id: string, name: string, addresses: string[]): { granted: string[]; notes: string[] } {
    const notes: string[] = []
    const granted = addresses.filter((address) => {
      const key = keyFrom(address) ?? address
      const holder = this.holders.get(key) ?? { id, name: name || 'Untitled' }
      this.holders.set(key, holder)
      if (holder.id === id) return true
      notes.push(
        `Its old URL ${address} is also that of "${holder.name}", which keeps it. To lead it here, add a redirect.`,
      )
      return false
    })
    return { granted, notes }
  }
}
