// The firm's currency and country, as ISO codes.

export const STANDARD_CURRENCY = 'USD'
export const STANDARD_COUNTRY = 'US'

/** From Unicode's CLDR (measurementData, paperSize). All other countries use A4. */
const LETTER_COUNTRIES = 'BZ CA CL CO CR GT MX NI PA PH PR SV US VE'.split(' ')

const names = {
  currency: new Intl.DisplayNames('en', { type: 'currency', fallback: 'none' }),
  region: new Intl.DisplayNames('en', { type: 'region', fallback: 'none' }),
}

const codeIn = (value: unknown): string =>
  typeof value === 'string' ? value.trim().toUpperCase() : ''

/** Such as "British Pound". */
export const currencyName = (code: string): string | undefined => names.currency.of(code)
export const countryName = (code: string): string | undefined => names.region.of(code)

/** A code such as "GBP", or undefined if the value is none. */
export function knownCurrency(value: unknown): string | undefined {
  const code = codeIn(value)
  return /^[A-Z]{3}$/.test(code) && currencyName(code) ? code : undefined
}

/** A code such as "GB", also from the usual slip "UK". */
export function knownCountry(value: unknown): string | undefined {
  const code = codeIn(value).replace(/^UK$/, 'GB')
  return /^[A-Z]{2}$/.test(code) && countryName(code) ? code : undefined
}

export function paperIn(country = STANDARD_COUNTRY): 'LETTER' | 'A4' {
  return LETTER_COUNTRIES.includes(country) ? 'LETTER' : 'A4'
}

/** From ISO 4217. A table, because browsers and Node versions disagree about some currencies. */
const WITHOUT_MINOR_UNIT = 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF'
const WITH_THOUSANDTHS = 'BHD IQD JOD KWD LYD OMR TND'

/** How many decimals the currency's minor unit has. */
export function minorDigits(currency = STANDARD_CURRENCY): number {
  return WITHOUT_MINOR_UNIT.includes(currency) ? 0 : WITH_THOUSANDTHS.includes(currency) ? 3 : 2
}
