import { settings } from '@/config/runtime'
import type { Brand } from './brand'
import { publishedContent } from './content'
import { plain } from './text'
import { wordingFor } from '@/wording/catalogs'
import type { Wording } from '@/wording/translate'

export interface Firm extends Partial<Brand> {
  name: string
  email?: string
  phone?: string
  wording: Wording
}

/** The firm's details from the site settings. If the store is down, the host name is its name. */
export async function readFirm(): Promise<Firm> {
  const site = await publishedContent.settings().catch(() => undefined)
  return {
    ...(site && (await publishedContent.brand().catch(() => undefined))),
    wording: (site && (await publishedContent.wording().catch(() => undefined))) ?? wordingFor(),
    name: plain(site?.companyName) || new URL(settings().siteUrl).hostname,
    email: plain(site?.email) || undefined,
    phone: plain(site?.phone) || undefined,
  }
}
