import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { describeAnswers, type Answers } from '@/calculator/answers'
import { type Report } from '@/calculator/report'
import { Part } from '@/components/report/part'
import { Total } from '@/components/report/figure'
import { focusStartButton } from '../start-button'
import { dispatch } from '../store'
import { withdrawOffer } from './actions'
import styles from './results.module.css'

/** The total is repeated here, so that a change shows without scrolling back up. */
export function YourAnswers({ answers, report }: { answers: Answers; report: Report }): ReactNode {
  const { total, notation, t } = report
  return (
    <Part title={t('calculator.yourAnswers')}>
      <dl className={styles.answers}>
        {describeAnswers(answers, notation, t).map(({ id, label, value }) => (
          <div key={id}>
            <dt>{label}</dt>
            <dd>{value}</dd>
            <dd className="screen-only">
              <button
                type="button"
                aria-label={`${t('calculator.change')}: ${label}`}
                className={styles.link}
                onClick={() => dispatch({ type: 'change', step: id })}
              >
                {t('calculator.change')}
              </button>
            </dd>
          </div>
        ))}
      </dl>
      <p className={styles.outcome}>
        {t('report.total')} <Total amount={total} notation={notation} />
      </p>
      <p className="screen-only">
        <button type="button" className={styles.link} onClick={startOver}>
          {t('calculator.startOver')}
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
