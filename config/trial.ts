import { isIPv6 } from 'node:net'
import { isLoopback } from './setting-rules'
import type { Settings } from './settings'

/** Whether the site listens on loopback and has a local URL, so that only this machine uses it. */
export function isTrial({ host, siteUrl }: Pick<Settings, 'host' | 'siteUrl'>): boolean {
  return isLoopback(siteUrl) && isLoopback(`http://${isIPv6(host) ? `[${host}]` : host}`)
}
