import { httpsUrl } from '@/model/embeds'

/** These form services redirect to other hosts, which the security policy must allow too. */
const REDIRECTS: Record<string, string[]> = {
  'https://forms.gle': ['https://docs.google.com'],
  'https://forms.office.com': ['https://forms.cloud.microsoft'],
  'https://forms.microsoft.com': ['https://forms.office.com', 'https://forms.cloud.microsoft'],
}

/** The origins that must be allowed for frames at these addresses to load. */
export function frameOriginsOf(addresses: (string | undefined)[]): string[] {
  const origins = addresses.flatMap((address) => httpsUrl(address)?.origin ?? [])
  return [...new Set(origins.flatMap((origin) => [origin, ...(REDIRECTS[origin] ?? [])]))].sort()
}
