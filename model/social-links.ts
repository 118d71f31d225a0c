// The firm's profiles on other sites.
import { readPastedAddress } from './rich-text/embeds'

export interface SocialLink {
  label: string
  href: string
}

const NETWORKS: Record<string, string> = {
  'bsky.app': 'Bluesky',
  'facebook.com': 'Facebook',
  'github.com': 'GitHub',
  'gitlab.com': 'GitLab',
  'infosec.exchange': 'Mastodon',
  'instagram.com': 'Instagram',
  'linkedin.com': 'LinkedIn',
  'mastodon.social': 'Mastodon',
  'threads.com': 'Threads',
  'threads.net': 'Threads',
  'tiktok.com': 'TikTok',
  'twitter.com': 'X',
  'x.com': 'X',
  'xing.com': 'Xing',
  'youtube.com': 'YouTube',
}

/** A web address, with or without its `https://`. Undefined for anything else. */
export function profileUrl(typed: string): URL | undefined {
  try {
    const url = new URL(readPastedAddress(typed)?.url ?? '')
    return /^https?:$/.test(url.protocol) && !url.username && !url.password ? url : undefined
  } catch {
    return undefined
  }
}

/** Each is named after its network, or else its host. Two on one network show their URLs. */
export function socialLinksOf(typed: string[]): SocialLink[] {
  const urls = new Map(
    typed.flatMap((each) => profileUrl(each) ?? []).map((url) => [url.href, url]),
  )
  return [...urls.values()].map((url, _, all) => {
    const isOnlyOne = all.filter((other) => networkOf(other) === networkOf(url)).length === 1
    const label = isOnlyOne ? networkOf(url) : hostOf(url) + url.pathname.replace(/\/$/, '')
    return { label, href: url.href }
  })
}

const hostOf = ({ hostname }: URL): string => hostname.replace(/^www\./, '')

function networkOf(url: URL): string {
  const known = Object.entries(NETWORKS).find(([host]) => `.${url.hostname}`.endsWith(`.${host}`))
  return known?.[1] ?? hostOf(url)
}
