import { useState, type ReactNode } from 'react'
import { withMeasures } from '@/calculator/factors'
import { estimate } from '@/calculator/estimate'
import { formatMoney } from '@/calculator/format'
import type { Measure } from '@/calculator/measures'
import type { Report } from '@/calculator/report'
import { Total } from '@/components/report/figure'
import { FirstStep } from '@/components/report/tables'
import styles from './what-if.module.css'

/** Lets the visitor try out measures. It changes neither the answers nor the report. */
export function WhatIf({
  report: { savings, factors, total, notation, t },
}: {
  report: Report
}): ReactNode {
  const [chosen, setChosen] = useState<Measure[]>([])
  const added = savings.map(({ measure }) => measure).filter((each) => chosen.includes(each))
  const improved = estimate(withMeasures(factors, added), notation.currency)
  const toggle = (measure: Measure, isOn: boolean): void =>
    setChosen(isOn ? [...added, measure] : added.filter((other) => other !== measure))

  return (
    <div className={styles.whatIf}>
      <div role="status" className={`on-dark small-text panel stack ${styles.outcome}`}>
        <p>
          <span>
            {added.length === 0
              ? t('calculator.costNow')
              : t('calculator.costWith', { count: added.length })}
          </span>{' '}
          <Total amount={improved.total} notation={notation} />
        </p>
        <svg aria-hidden>
          <rect width="100%" height="100%" opacity="0.2" />
          <rect width={`${Number((improved.total * 1000n) / total) / 10}%`} height="100%" />
        </svg>
        <p>
          {added.length === 0
            ? t('calculator.switchOn')
            : t('calculator.thatSaves', { amount: formatMoney(total - improved.total, notation) })}
        </p>
      </div>
      <ol className="plain-list">
        {savings.map(({ measure, amount, name, firstStep, guide }) => (
          <li key={measure.id}>
            <label className={styles.measure}>
              <input
                type="checkbox"
                role="switch"
                checked={added.includes(measure)}
                onChange={({ target }) => toggle(measure, target.checked)}
              />
              <strong>{name}</strong>{' '}
              <span className={styles.saving}>
                {t('calculator.saves', { amount: formatMoney(amount, notation) })}
              </span>{' '}
              <small>{t(`report.about.${measure.id}`)}</small>
            </label>
            <p className={styles.firstStep}>
              <FirstStep t={t} firstStep={firstStep} guide={guide} />
            </p>
          </li>
        ))}
      </ol>
    </div>
  )
}
