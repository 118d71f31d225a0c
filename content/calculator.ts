// The firm's choices on the Calculator page, parsed. A malformed value is treated as missing.
import {
  CLAIM_LIMITS,
  currencyWithoutRates,
  HOURS_RANGE,
  isAmount,
  rateNames,
  STANDARD_CLAIMS,
  STARTER_GUIDES,
  type Claim,
  type MeasureId,
  type Rates,
} from '@/model/calculator-settings'
import { knownCurrency, STANDARD_CURRENCY } from '@/model/locale/region'
import { listOf, type Content, type DocumentOf } from './content'
import { plain } from './text'
import { only, translator, type Translate, type Wording } from '@/wording/translate'

type CalculatorPage = DocumentOf<'calculatorPage'>

export async function isCalculatorHidden(content: Content): Promise<boolean> {
  return (await content.page('calculatorPage')).hidden === true
}

/** What new reports are computed with. */
export async function pricingOf(
  content: Content,
): Promise<{ currency?: string; rates: Partial<Rates> }> {
  const page = await content.page('calculatorPage')
  const chosen = plain(page.currency)
  // Dollar rates under another currency's sign would be wrong, so it waits for the firm's own.
  const waits = currencyWithoutRates({ ...page, currency: chosen })
  const currency = waits ? undefined : knownCurrency(chosen)
  const rates: [keyof Rates, unknown][] = (waits ? [] : rateNames).map((name) => [
    name,
    page.rates?.[name],
  ])
  const hours = page.rates?.responseHours
  if (Number(hours) <= HOURS_RANGE.most) rates.push(['responseHours', hours])
  return {
    currency: currency === STANDARD_CURRENCY ? undefined : currency,
    rates: Object.fromEntries(rates.filter(([, value]) => isAmount(value))),
  }
}

/** The groups of messages that the calculator, its report and the PDF use. */
const REPORT_MESSAGES = ['calculator', 'report', 'download', 'pdf', 'field', 'booking', 'layout']

/** The message for each standard claim's label. */
const CLAIM_LABELS = [
  'report.claimSmallFirms',
  'report.claimAllFirms',
  'report.claimAllFirms',
] as const

interface Context {
  wording: Wording
  bookingUrl?: string
  claims: Claim[]
  guides: Partial<Record<MeasureId, { title: string; href: string }>>
}

/** What every report, however old its link, takes from the site as it is now. */
export async function reportContextOf(content: Content): Promise<Context> {
  const [page, { bookingUrl }, wording, articles] = await Promise.all([
    content.page('calculatorPage'),
    content.brand(),
    content.wording(),
    content.articles(),
  ])
  const guides = Object.entries(STARTER_GUIDES).flatMap(([id, path]) => {
    const chosen = page.guides?.[id as MeasureId]?._ref
    const article = chosen
      ? articles.byId(chosen)
      : (articles.at(path) ?? articles.formerlyAt(path))
    return article ? [[id, { title: plain(article.title), href: article.href }]] : []
  })
  return {
    wording: only(wording, ...REPORT_MESSAGES),
    bookingUrl,
    claims: claimsOn(page, translator(wording)),
    guides: Object.fromEntries(guides),
  }
}

/** A figure that lacks its source, year or currency is not shown. */
function claimsOn({ claims, hideClaims }: CalculatorPage, t: Translate): Claim[] {
  if (hideClaims === true) return []
  if (listOf(claims).length === 0)
    return STANDARD_CLAIMS.map((claim, at) => ({ ...claim, label: t(CLAIM_LABELS[at]!) }))
  const line = (text: unknown): string =>
    plain(text)
      .slice(0, 2 * CLAIM_LIMITS.length)
      .toWellFormed()
  return listOf(claims)
    .flatMap(({ amount, year, ...texts }) => {
      const [label, source] = [line(texts.label), line(texts.source)]
      const currency = knownCurrency(plain(texts.currency))
      const isWhole = label && source && currency && isAmount(amount) && isAmount(year)
      return isWhole ? { label, amount, currency, source, year } : []
    })
    .slice(0, CLAIM_LIMITS.count)
}
