import { use, useDeferredValue, useEffect, useRef, useState, type ReactNode } from 'react'
import { LEFT_OUT } from '@/calculator/assumptions'
import { formatMoney, localDate } from '@/calculator/format'
import { counted } from '@/model/counted'
import { buildReport, HEADINGS, SOURCES_NOTE, type Report } from '@/calculator/report'
import { answersIn, TIMES, type Entries } from '@/calculator/steps'
import type { Visit } from '@/calculator/visit'
import { Alternatives } from '@/components/report/alternatives'
import { Charts } from '@/components/report/chart'
import { ExpenseTable } from '@/components/report/expense-table'
import type { Firm } from '@/components/report/firm'
import { KeyFigures } from '@/components/report/key-figures'
import { Bullets, Part } from '@/components/report/part'
import { VariableTable } from '@/components/report/tables'
import { SetupContext } from '../setup'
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
  const { hasMail, pricing, ...context } = use(SetupContext)
  const heading = useRef<HTMLHeadingElement>(null)
  const [isStaged] = useState(Boolean(visit.isFresh))
  const { passed, isOver, skip } = useTimeline(STAGES, isStaged)
  const answers = answersIn(entries)!
  const [date] = useState(localDate)
  const input = { answers, date, ...(visit.pricing ?? pricing) }
  const report = buildReport(input, context)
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
            <p className="eyebrow">Your estimate</p>
            <h1 ref={heading} tabIndex={-1}>
              What one attack would cost you
            </h1>
            <p className="lead">{report.scenario}</p>
            <div className={`panel ${styles.figures}`}>
              <KeyFigures estimate={report} shown={passed + 1} />
              <Alternatives report={report} isAwaited={passed < 2} />
            </div>
            <p role="status" className="visually-hidden">
              {announcement}
            </p>
            {isOver ? (
              <Actions input={input} entries={entries} report={report} />
            ) : (
              <button type="button" className={`button secondary ${styles.skip}`} onClick={onSkip}>
                Skip the animation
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
            <Part title={HEADINGS.expenses}>
              <ExpenseTable estimate={report} />
            </Part>
            <Part title={HEADINGS.savings} intro={report.savingsSummary}>
              {report.savings.length > 0 && <WhatIf report={report} />}
            </Part>
            <Part title={HEADINGS.variables} intro={SOURCES_NOTE}>
              <VariableTable variables={report.variables} />
            </Part>
            <div className={`stack ${styles.columns}`}>
              <YourAnswers answers={answers} report={report} />
              <div className={`stack ${styles.stack}`}>
                <Part title={HEADINGS.assumptions}>
                  <Bullets items={report.assumptions} />
                </Part>
                <Part title={HEADINGS.leftOut}>
                  <Bullets items={LEFT_OUT} />
                </Part>
              </div>
            </div>
          </div>
        )}
      </div>
    </>
  )
}

function summarize({ infectedEndpoints, recoveryDays, total, notation }: Report): string {
  const { language } = notation
  const infected = counted(infectedEndpoints, 'endpoint', language)
  const days = counted(recoveryDays, 'business day', language)
  return `${infected} infected, and ${days} to recover. ${HEADINGS.total}: ${formatMoney(total, notation)}.`
}
