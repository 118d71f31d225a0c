import type { ReactNode } from 'react'
import type { FieldError } from '@/calculator/codec'
import { REPORT_TITLE } from '@/calculator/report'
import { Page } from '@/components/layout/page'
import { routes } from '@/model/routes'
import styles from './report-page.module.css'

/** Names the bad key but not its value, so that a crafted link cannot put text on the page. */
export function BadAddress({ error: { key, problem } }: { error: FieldError }): ReactNode {
  return (
    <Page>
      <div className={`container section stack ${styles.problem}`}>
        <p className="eyebrow">{REPORT_TITLE}</p>
        <h1 className="heading-l">This link has a figure that we cannot read</h1>
        <p className="lead">
          In this address, <code>{key}</code> {problem}. The link may have been cut short or changed
          when it was copied.
        </p>
        <div className="screen-only buttons">
          <a href={routes.calculator} className="button">
            Open the calculator
          </a>
          <a href={routes.report} className="button secondary">
            See a sample report
          </a>
        </div>
      </div>
    </Page>
  )
}
