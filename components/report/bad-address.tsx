import type { ReactNode } from 'react'
import { reportHref } from '@/calculator/addresses'
import type { FieldError } from '@/calculator/codec'
import { REPORT_TITLE } from '@/calculator/report'
import { Page } from '@/components/layout/page'
import { pricingOf } from '@/content/calculator'
import { pageContent } from '@/content/page-content'
import { routes } from '@/model/urls/routes'
import styles from './report-page.module.css'

/** Names the bad key but not its value, so that a crafted link cannot put text on the page. */
export async function BadAddress({
  error: { key, problem },
  hasCalculator,
}: {
  error: FieldError
  hasCalculator: boolean
}): Promise<ReactNode> {
  const sample = reportHref({ answers: {}, ...(await pricingOf(await pageContent())) })
  return (
    <Page>
      <div className={`container section stack ${styles.problem}`}>
        <p className="eyebrow">{REPORT_TITLE}</p>
        <h1 className="heading-l">This link has a figure that we cannot read</h1>
        <p className="lead">
          In this URL, <code>{key}</code> {problem}. The link may have been cut short or changed
          when it was copied.
        </p>
        {hasCalculator && (
          <div className="screen-only buttons">
            <a href={routes.calculator} className="button">
              Open the calculator
            </a>
            <a href={sample} className="button secondary">
              See a sample report
            </a>
          </div>
        )}
      </div>
    </Page>
  )
}
