import { logError } from '@/config/log'
import { settings } from '@/config/runtime'
import { publishedContent } from '@/content/content'
import { oncePerGeneration } from '@/content/generation'
import { describeImage, fetchPng, type ImageSource } from '@/content/images'
import { plain } from '@/content/text'
import type { Brand } from './job'

const LOGO_HEIGHT = 160
const LOGO_MAX_WIDTH = 800

export async function loadBrand(): Promise<Brand> {
  const { companyName, email, phone, logo } = await publishedContent.settings()
  return {
    name: plain(companyName),
    email: plain(email),
    phone: plain(phone),
    siteUrl: settings().siteUrl,
    logo: await oncePerGeneration('pdf-logo', () => fetchLogo(logo)).catch((error) => {
      // A report without a logo is better than no report.
      logError('pdf.logo-failed', error)
      return undefined
    }),
  }
}

async function fetchLogo(logo: ImageSource | undefined): Promise<Uint8Array | undefined> {
  const size = describeImage(logo, { maxWidth: LOGO_MAX_WIDTH })
  if (!size) return undefined
  const scale = Math.min(LOGO_HEIGHT / size.height, LOGO_MAX_WIDTH / size.width)
  return fetchPng(logo, Math.ceil(size.width * scale), Math.ceil(size.height * scale))
}
