import type { SanityClient } from '@sanity/client'
import { settings } from '@/config/runtime'
import { createSanityClient } from '@/config/sanity'

let client: SanityClient | undefined

/** Leads have no drafts. The raw perspective sends their queries to the staff's query process. */
export function leadsClient(): SanityClient {
  return (client ??= createSanityClient(settings().leadsDataset).withConfig({ perspective: 'raw' }))
}
