import type { ReactNode } from 'react'
import { type Report } from '@/calculator/report'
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
import { BookingLink } from '@/components/ui/booking-link'

/** The report, in the same three pages as the PDF: the summary, the workings, the background. */
export function Sheet({ report, firm }: { report: Report; firm: Firm }): ReactNode {
  const { t, bookingUrl } = report
  return (
    <article className={`stack ${styles.sheet}`}>
      <div className={`stack ${styles.leaf}`}>
        <div className="stack close">
          <div className={`row small-text ${styles.letterhead}`}>
            {firm.brand}
            <p>{report.date}</p>
          </div>
          <h1 className="heading-l">{t('report.title')}</h1>
          {report.warning && <p className={styles.warning}>{report.warning}</p>}
          <p className="soft">{report.scenario}</p>
          <div className={`on-dark ${styles.figures}`}>
            <KeyFigures report={report} />
            <Alternatives report={report} />
          </div>
        </div>
        <Charts report={report} />
        <Part title={t('report.savings')} intro={report.savingsSummary}>
          <SavingList report={report} />
        </Part>
      </div>
      <div className={`stack ${styles.leaf}`}>
        <Part title={t('report.expenses')}>
          <ExpenseTable report={report} />
        </Part>
        <Part title={t('report.variables')} intro={t('report.sourcesNote')}>
          <VariableTable report={report} />
        </Part>
      </div>
      <div className={`stack ${styles.leaf}`}>
        {report.answers.length > 0 && (
          <Part title={t('report.answers')}>
            <AnswerList answers={report.answers} />
          </Part>
        )}
        <Part title={t('report.assumptions')}>
          <Bullets items={report.assumptions} />
        </Part>
        <div className={styles.columns}>
          <Part title={t('report.leftOut')}>
            <Bullets items={report.leftOut} />
          </Part>
          <Part title={t('report.questions')}>
            <Bullets items={report.questions} />
          </Part>
        </div>
        <div className={styles.contact}>
          <Part title={t('report.contact')} intro={t('report.invitation')}>
            <div className={styles.ways}>
              <strong>{firm.name}</strong>
              {firm.contactDetails}
            </div>
            <p className={`screen-only row ${styles.next}`}>
              <BookingLink t={t} href={bookingUrl} />
              <MoreLink href={routes.contact}>{t('report.writeToUs')}</MoreLink>
            </p>
          </Part>
        </div>
      </div>
    </article>
  )
}
