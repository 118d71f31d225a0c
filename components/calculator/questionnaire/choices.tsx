import type { ReactNode } from 'react'
import { MEASURES, type MeasureId } from '@/calculator/measures'
import type { ChoiceStep } from '@/calculator/steps'
import { dispatch } from '../store'
import styles from './answers.module.css'
import { HELP_ID, QUESTION_ID } from './questions'
import { useWords } from '../setup'

const LABELLED = { 'aria-labelledby': QUESTION_ID, 'aria-describedby': HELP_ID }

export function YesOrNo({ step, answer }: { step: ChoiceStep; answer: boolean | null }): ReactNode {
  const t = useWords()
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
          <strong>{t(option ? 'report.yes' : 'report.no')}</strong>
        </label>
      ))}
    </div>
  )
}

export function Checklist({ inPlace }: { inPlace: MeasureId[] }): ReactNode {
  const t = useWords()
  const toggle = (id: MeasureId, isOn: boolean): void => {
    const measures = isOn ? [...inPlace, id] : inPlace.filter((other) => other !== id)
    dispatch({ type: 'enter', entries: { measures } })
  }
  return (
    <div role="group" {...LABELLED} className={styles.list}>
      {MEASURES.map(({ id }) => (
        <label key={id} className={`inline ${styles.choice}`}>
          <input
            type="checkbox"
            name={id}
            checked={inPlace.includes(id)}
            onChange={({ target }) => toggle(id, target.checked)}
          />
          <span>
            <strong>{t(`report.measure.${id}`)}</strong> <small>{t(`report.about.${id}`)}</small>
          </span>
        </label>
      ))}
    </div>
  )
}
