import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { describeAnswers, type Answers } from '@/calculator/answers'
import { HEADINGS, type Report } from '@/calculator/report'
import { Part } from '@/components/report/part'
import { Total } from '@/components/report/figure'
import { focusStartButton } from '../start-button'
import { dispatch } from '../store'
import { withdrawOffer } from './actions'
import styles from './results.module.css'

/** The total is repeated here, so that a change shows without scrolling back up. */
export function YourAnswers({ answers, report }: { answers: Answers; report: Report }): ReactNode {
  const { total, notation } = report
  return (
    <Part title="Your answers">
      <dl className={styles.answers}>
        {describeAnswers(answers, notation).map(({ id, label, value }) => (
          <div key={id}>
            <dt>{label}</dt>
            <dd>{value}</dd>
            <dd className="screen-only">
              <button
                type="button"
                aria-label={`Change: ${label}`}
                className={styles.link}
                onClick={() => dispatch({ type: 'change', step: id })}
              >
                Change
              </button>
            </dd>
          </div>
        ))}
      </dl>
      <p className={styles.outcome}>
        {HEADINGS.total} <Total amount={total} notation={notation} />
      </p>
      <p className="screen-only">
        <button type="button" className={styles.link} onClick={startOver}>
          Clear my answers and start over
        </button>
      </p>
    </Part>
  )
}

function startOver(): void {
  withdrawOffer()
  flushSync(() => dispatch({ type: 'restart' }))
  focusStartButton({ preventScroll: true })
  scrollTo(0, 0)
}
