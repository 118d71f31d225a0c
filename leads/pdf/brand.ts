import { logError } from '@/config/log'
import { settings } from '@/config/runtime'
import { publishedContent } from '@/content/content'
import { oncePerGeneration } from '@/content/cache/generation'
import { fetchLogo } from '@/content/pictures/logo'
import { plain } from '@/content/text'
import type { Brand } from './job'

const LOGO = { width: 800, height: 160 }

export async function loadBrand(): Promise<Brand> {
  const { companyName, email, phone, logo } = await publishedContent.settings()
  const { address, legalLine, country, palette } = await publishedContent.brand()
  const loadLogo = async (): Promise<Buffer | undefined> =>
    (await fetchLogo(logo, LOGO, 'light'))?.png
  return {
    name: plain(companyName),
    email: plain(email),
    phone: plain(phone),
    address: address.join(', '),
    legalLine,
    country,
    palette,
    siteUrl: settings().siteUrl,
    logo: await oncePerGeneration('pdf-logo', loadLogo).catch((error) => {
      // A report without a logo is better than no report.
      logError('pdf.logo-failed', error)
      return undefined
    }),
  }
}
