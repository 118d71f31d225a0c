import type { ReactNode } from 'react'
import { formatYesNo } from '@/calculator/format'
import { MEASURES, type MeasureId } from '@/calculator/measures'
import type { ChoiceStep } from '@/calculator/steps'
import { dispatch } from '../store'
import styles from './answers.module.css'
import { HELP_ID, QUESTION_ID } from './questions'

const LABELLED = { 'aria-labelledby': QUESTION_ID, 'aria-describedby': HELP_ID }

export function YesOrNo({ step, answer }: { step: ChoiceStep; answer: boolean | null }): ReactNode {
  return (
    <div role="radiogroup" {...LABELLED} className={styles.pair}>
      {[true, false].map((option) => (
        <label key={String(option)} className={`inline ${styles.choice}`}>
          <input
            type="radio"
            name={step}
            checked={answer === option}
            onChange={() => dispatch({ type: 'enter', entries: { [step]: option } })}
          />
          <strong>{formatYesNo(option)}</strong>
        </label>
      ))}
    </div>
  )
}

export function Checklist({ inPlace }: { inPlace: MeasureId[] }): ReactNode {
  const toggle = (id: MeasureId, isOn: boolean): void => {
    const measures = isOn ? [...inPlace, id] : inPlace.filter((other) => other !== id)
    dispatch({ type: 'enter', entries: { measures } })
  }
  return (
    <div role="group" {...LABELLED} className={styles.list}>
      {MEASURES.map(({ id, name, description }) => (
        <label key={id} className={`inline ${styles.choice}`}>
          <input
            type="checkbox"
            name={id}
            checked={inPlace.includes(id)}
            onChange={({ target }) => toggle(id, target.checked)}
          />
          <span>
            <strong>{name}</strong> <small>{description}</small>
          </span>
        </label>
      ))}
    </div>
  )
}
