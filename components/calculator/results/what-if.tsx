import { useState, type ReactNode } from 'react'
import { withMeasures } from '@/calculator/factors'
import { estimate } from '@/calculator/estimate'
import { formatMoney } from '@/calculator/format'
import { counted } from '@/model/counted'
import type { Measure } from '@/calculator/measures'
import type { Report } from '@/calculator/report'
import { Total } from '@/components/report/figure'
import { FirstStep } from '@/components/report/tables'
import styles from './what-if.module.css'

/** Lets the visitor try out measures. It changes neither the answers nor the report. */
export function WhatIf({
  report: { savings, factors, total, notation },
}: {
  report: Report
}): ReactNode {
  const [chosen, setChosen] = useState<Measure[]>([])
  const added = savings.map(({ measure }) => measure).filter((each) => chosen.includes(each))
  const improved = estimate(withMeasures(factors, added))
  const toggle = (measure: Measure, isOn: boolean): void =>
    setChosen(isOn ? [...added, measure] : added.filter((other) => other !== measure))

  return (
    <div className={styles.whatIf}>
      <div role="status" className={`on-dark small-text panel stack ${styles.outcome}`}>
        <p>
          <span>
            {added.length === 0
              ? 'Cost as things stand'
              : `Cost with ${counted(added.length, 'more measure')}`}
          </span>{' '}
          <Total amount={improved.total} notation={notation} />
        </p>
        <svg aria-hidden>
          <rect width="100%" height="100%" opacity="0.2" />
          <rect width={`${Number((improved.total * 1000n) / total) / 10}%`} height="100%" />
        </svg>
        <p>
          {added.length === 0
            ? 'Switch on a measure to see it fall.'
            : `That saves ${formatMoney(total - improved.total, notation)}.`}
        </p>
      </div>
      <ol className="plain-list">
        {savings.map(({ measure, amount, guide }) => (
          <li key={measure.id}>
            <label className={styles.measure}>
              <input
                type="checkbox"
                role="switch"
                checked={added.includes(measure)}
                onChange={({ target }) => toggle(measure, target.checked)}
              />
              <strong>{measure.name}</strong>{' '}
              <span className={styles.saving}>{`Saves ${formatMoney(amount, notation)}`}</span>{' '}
              <small>{measure.description}</small>
            </label>
            <p className={styles.firstStep}>
              <FirstStep measure={measure} guide={guide} />
            </p>
          </li>
        ))}
      </ol>
    </div>
  )
}
