import { useDeferredValue, useEffect, useRef, useState, type ReactNode } from 'react'
import { formatMoney, localDate } from '@/calculator/format'
import { buildReport, type Report } from '@/calculator/report'
import { answersIn, pricingFor, TIMES, type Entries } from '@/calculator/steps'
import type { Visit } from '@/calculator/visit'
import { Alternatives } from '@/components/report/alternatives'
import { Charts } from '@/components/report/chart'
import { ExpenseTable } from '@/components/report/expense-table'
import type { Firm } from '@/components/report/firm'
import { KeyFigures } from '@/components/report/key-figures'
import { Bullets, Part } from '@/components/report/part'
import { VariableTable } from '@/components/report/tables'
import { useSetup } from '../setup'
import { dispatch } from '../store'
import { useTimeline } from '../use-timeline'
import { Actions } from './actions'
import { Delivery } from './delivery'
import { PrintedReport } from './printed-report'
import styles from './results.module.css'
import { WhatIf } from './what-if'
import { YourAnswers } from './your-answers'

const STAGES = Object.values(TIMES.results)

interface ResultsProps {
  visit: Visit
  entries: Entries
  firm: Firm
}

export function Results({ visit, entries, firm }: ResultsProps): ReactNode {
  const { hasMail, pricing, ...context } = useSetup()
  const heading = useRef<HTMLHeadingElement>(null)
  const [isStaged] = useState(Boolean(visit.isFresh))
  const { passed, isOver, skip } = useTimeline(STAGES, isStaged)
  const answers = answersIn(entries)!
  const [date] = useState(localDate)
  const input = { answers, date, ...(visit.pricing ?? pricingFor(entries, pricing)) }
  const report = buildReport(input, context)
  const { t } = report
  // A live region is read out only when it changes, so it starts empty.
  const announcement = useDeferredValue(passed >= 2 ? summarize(report) : '', '')

  useEffect(() => {
    if (!isStaged) return
    dispatch({ type: 'seen' })
    heading.current?.focus({ preventScroll: true })
    scrollTo(0, 0)
  }, [isStaged])

  const onSkip = (): void => {
    skip()
    heading.current?.focus()
  }

  return (
    <>
      <PrintedReport report={report} firm={firm} />
      <div className={styles.results}>
        <div className={`on-dark ${styles.band}`}>
          <div className={`container stack close ${styles.summary}`}>
            <p className="eyebrow">{t('calculator.yourEstimate')}</p>
            <h1 ref={heading} tabIndex={-1}>
              {t('calculator.resultHeading')}
            </h1>
            <p className="lead">{report.scenario}</p>
            <div className={`panel ${styles.figures}`}>
              <KeyFigures report={report} shown={passed + 1} />
              <Alternatives report={report} isAwaited={passed < 2} />
            </div>
            <p role="status" className="visually-hidden">
              {announcement}
            </p>
            {isOver ? (
              <Actions input={input} entries={entries} report={report} />
            ) : (
              <button type="button" className={`button secondary ${styles.skip}`} onClick={onSkip}>
                {t('calculator.skip')}
              </button>
            )}
            {visit.submission && (
              <Delivery submission={visit.submission} input={input} hasMail={hasMail} />
            )}
          </div>
        </div>
        {isOver && (
          <div className={`container stack ${styles.details}`}>
            <Charts report={report} />
            <Part title={t('report.expenses')}>
              <ExpenseTable report={report} />
            </Part>
            <Part title={t('report.savings')} intro={report.savingsSummary}>
              {report.savings.length > 0 && <WhatIf report={report} />}
            </Part>
            <Part title={t('report.variables')} intro={t('report.sourcesNote')}>
              <VariableTable report={report} />
            </Part>
            <div className={`stack ${styles.columns}`}>
              <YourAnswers answers={answers} report={report} />
              <div className={`stack ${styles.stack}`}>
                <Part title={t('report.assumptions')}>
                  <Bullets items={report.assumptions} />
                </Part>
                <Part title={t('report.leftOut')}>
                  <Bullets items={report.leftOut} />
                </Part>
              </div>
            </div>
          </div>
        )}
      </div>
    </>
  )
}

function summarize({ infectedEndpoints, recoveryDays, total, notation, t }: Report): string {
  return t('calculator.announcement', {
    endpoints: infectedEndpoints,
    days: recoveryDays,
    total: formatMoney(total, notation),
  })
}
