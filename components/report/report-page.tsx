import type { ReactNode } from 'react'
import { reportPdfHref } from '@/calculator/addresses'
import { FieldError, readQuery, type ReportInput } from '@/calculator/codec'
import { buildReport } from '@/calculator/report'
import { Page } from '@/components/layout/page'
import { MoreLink } from '@/components/ui/more-link'
import { isCalculatorHidden, reportContextOf } from '@/content/calculator'
import { pageContent, pageWords } from '@/content/page-content'
import { routes } from '@/model/urls/routes'
import { BadAddress } from './bad-address'
import { firmParts } from './firm'
import { PdfButton } from './pdf-button'
import { PrintButton } from './print-button'
import styles from './report-page.module.css'
import { Sheet } from './sheet'
import { only } from '@/wording/translate'

type Query = Record<string, string | string[] | undefined>

export async function ReportPage({ query }: { query: Query }): Promise<ReactNode> {
  const t = await pageWords()
  const input = inputIn(query)
  const content = await pageContent()
  // Links that were sent earlier keep working without the calculator.
  const hasCalculator = !(await isCalculatorHidden(content))
  if (input instanceof FieldError) return <BadAddress error={input} hasCalculator={hasCalculator} />
  return (
    <Page>
      <div className={styles.desk}>
        <div className={`screen-only row ${styles.tools}`}>
          <PdfButton href={reportPdfHref(input)} wording={only(t.wording, 'download')} />
          <PrintButton label={t('download.print')} />
          {hasCalculator && (
            <MoreLink href={routes.calculator}>{t('call.calculatorButton')}</MoreLink>
          )}
        </div>
        <Sheet report={buildReport(input, await reportContextOf(content))} firm={firmParts()} />
      </div>
    </Page>
  )
}

function inputIn(query: Query): ReportInput | FieldError {
  const pairs = Object.entries(query).flatMap(([key, values = []]) =>
    [values].flat().map((value): [string, string] => [key, value]),
  )
  try {
    return readQuery(pairs)
  } catch (error) {
    if (error instanceof FieldError) return error
    throw error
  }
}
