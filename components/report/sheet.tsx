import type { ReactNode } from 'react'
import { LEFT_OUT } from '@/calculator/assumptions'
import { MEASURES } from '@/calculator/measures'
import { HEADINGS, INVITATION, REPORT_TITLE, SOURCES_NOTE, type Report } from '@/calculator/report'
import { MoreLink } from '@/components/ui/more-link'
import { routes } from '@/model/urls/routes'
import { Alternatives } from './alternatives'
import { Charts } from './chart'
import { ExpenseTable } from './expense-table'
import type { Firm } from './firm'
import { KeyFigures } from './key-figures'
import { Bullets, Part } from './part'
import styles from './sheet.module.css'
import { AnswerList, SavingList, VariableTable } from './tables'

/** The report, in the same three pages as the PDF: the summary, the workings, the background. */
export function Sheet({ report, firm }: { report: Report; firm: Firm }): ReactNode {
  return (
    <article className={`stack ${styles.sheet}`}>
      <div className={`stack ${styles.leaf}`}>
        <div className="stack close">
          <div className={`row small-text ${styles.letterhead}`}>
            {firm.brand}
            <p>{report.date}</p>
          </div>
          <h1 className="heading-l">{REPORT_TITLE}</h1>
          {report.warning && <p className={styles.warning}>{report.warning}</p>}
          <p className="soft">{report.scenario}</p>
          <div className={`on-dark ${styles.figures}`}>
            <KeyFigures estimate={report} />
            <Alternatives report={report} />
          </div>
        </div>
        <Charts report={report} />
        <Part title={HEADINGS.savings} intro={report.savingsSummary}>
          <SavingList report={report} />
        </Part>
      </div>
      <div className={`stack ${styles.leaf}`}>
        <Part title={HEADINGS.expenses}>
          <ExpenseTable estimate={report} />
        </Part>
        <Part title={HEADINGS.variables} intro={SOURCES_NOTE}>
          <VariableTable variables={report.variables} />
        </Part>
      </div>
      <div className={`stack ${styles.leaf}`}>
        {report.answers.length > 0 && (
          <Part title={HEADINGS.answers}>
            <AnswerList answers={report.answers} />
          </Part>
        )}
        <Part title={HEADINGS.assumptions}>
          <Bullets items={report.assumptions} />
        </Part>
        <div className={styles.columns}>
          <Part title={HEADINGS.leftOut}>
            <Bullets items={LEFT_OUT} />
          </Part>
          <Part title={HEADINGS.questions}>
            <Bullets items={MEASURES.map(({ question }) => question)} />
          </Part>
        </div>
        <div className={styles.contact}>
          <Part title={HEADINGS.contact} intro={INVITATION}>
            <div className={styles.ways}>
              <strong>{firm.name}</strong>
              {firm.contactDetails}
            </div>
            <p className="screen-only">
              <MoreLink href={routes.contact}>Write to us</MoreLink>
            </p>
          </Part>
        </div>
      </div>
    </article>
  )
}
