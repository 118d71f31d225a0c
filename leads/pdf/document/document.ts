import { reportHref } from '@/calculator/addresses'
import { currencySign } from '@/calculator/format'
import { buildReport } from '@/calculator/report'
import type { ReportJob } from '../job'
import { background } from './background'
import { printable, printableWording } from './fonts'
import { addFooters } from './margins'
import { writePdf } from './open'
import { summary } from './summary'
import { workings } from './workings'

export function renderDocument({
  input,
  context,
  brand: typed,
}: ReportJob): Promise<Uint8Array<ArrayBuffer>> {
  const { language } = context.wording
  // A published figure is left out if the fonts cannot print its source.
  const claims = context.claims?.filter(
    ({ label, source }) => printable(label) && printable(source),
  )
  const sign = currencySign({ language, currency: input.currency })
  const report = buildReport(input, {
    ...context,
    wording: printableWording(context.wording),
    claims,
    spellsCurrency: printable(sign) !== sign,
  })
  const { t } = report
  // The fonts cannot write the months of every language.
  const date = printable(report.date) || (input.date ?? '')

  return writePdf(typed, { title: t('report.title'), date, language }, (sheet, brand) => {
    sheet.newPage()
    summary(sheet, report, brand.siteUrl)
    sheet.newPage()
    workings(sheet, report)
    sheet.newPage()
    background(sheet, report, brand)
    addFooters(sheet, t, t('pdf.footer'), brand.siteUrl + reportHref(input))
  })
}
