// How the visitor came to the site. It stays in the tab, and leaves it only with an inquiry.
import { tabItem } from '@/components/ui/tab-storage'
import type { Arrival } from '@/model/leads/lead'

const stored = tabItem('arrival')

export function readArrival(): Arrival | undefined {
  try {
    return JSON.parse(stored.read() ?? '')
  } catch {
    return undefined
  }
}

export function rememberArrival(): void {
  // A campaign's link still counts in a tab that first came here with no known source.
  const earlier = readArrival()
  const isCampaign = /[?&]utm_/i.test(location.search)
  if (earlier && (!isCampaign || earlier.referrer || Object.keys(earlier.utm ?? {}).length > 0))
    return
  const from = document.referrer ? new URL(document.referrer) : undefined
  // A link that opens in a new tab starts with empty storage, but the visit began a page earlier.
  const isOwn = !earlier && from?.origin === location.origin
  const { pathname, search } = isOwn ? from : location
  const tags = [...new URLSearchParams(search)].filter(([name]) => /^utm_/i.test(name))
  stored.write({
    firstPage: pathname,
    referrer: from?.origin === location.origin ? undefined : from?.hostname,
    utm: Object.fromEntries(tags.map(([name, value]) => [name.slice(4), value.slice(0, 200)])),
  } satisfies Arrival)
}
