import { knownLanguage } from '@/model/locale/language'
import { knownCountry } from '@/model/locale/region'
import { socialLinksOf, type SocialLink } from '@/model/social-links'
import { knownTimeZone } from '@/model/locale/time-zone'
import { paletteOf } from '@/platform/accent'
import { paletteVariables, standardPalette, type Palette } from '@/platform/colors'
import type { Settings } from './sanity.types'
import { plain } from './text'
import { httpsUrl } from '@/model/rich-text/embeds'

/** The firm's choices in the site settings, parsed. A malformed value is treated as missing. */
export interface Brand {
  palette: Palette
  hasOwnColors: boolean
  /** For the root element's `style`, which the security policy allows where a `<style>` is refused. */
  cssVariables?: Record<string, string>
  language?: string
  timeZone?: string
  country?: string
  /** The lines of the postal address. */
  address: string[]
  legalLine?: string
  socialLinks: SocialLink[]
  /** Where a visitor can book a meeting. */
  bookingUrl?: string
  /** Whether an article's date has its day. */
  showsDay: boolean
}

export function brandOf(settings: Partial<Settings>): Brand {
  const { accentColor, language, timeZone, country, address, legalLine, socialLinks } = settings
  const palette = paletteOf(plain(accentColor))
  const hasOwnColors = palette !== standardPalette
  return {
    palette,
    hasOwnColors,
    cssVariables: hasOwnColors ? paletteVariables(palette) : undefined,
    language: knownLanguage(plain(language)),
    timeZone: knownTimeZone(plain(timeZone)),
    country: knownCountry(plain(country)),
    address: plain(address)
      .split(/[\r\n]/)
      .map((line) => line.trim().replace(/,$/, ''))
      .filter(Boolean),
    bookingUrl: httpsUrl(plain(settings.bookingUrl))?.href,
    showsDay: settings.showsDay === true,
    legalLine: plain(legalLine) || undefined,
    socialLinks: socialLinksOf(Array.isArray(socialLinks) ? socialLinks.map(plain) : []),
  }
}
