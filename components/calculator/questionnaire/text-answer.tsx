import { useEffect, useState, type ComponentProps, type ReactNode } from 'react'
import { LIMITS } from '@/calculator/answers'
import { formatDollars } from '@/calculator/format'
import { isContactStep, type ContactStep, type NumberStep } from '@/calculator/steps'
import { readWholeNumber } from '@/calculator/values'
import { routes } from '@/model/routes'
import { dispatch } from '../store'
import styles from './answers.module.css'
import { hintFor } from './hints'
import { HELP_ID, QUESTION_ID } from './questions'

type TextStep = NumberStep | ContactStep

const HINT_ID = 'calculator-hint'
/** A hint waits until the typing stops, because `1,2` may be the start of `1,200`. */
const PAUSE_MILLISECONDS = 1200

// `type="number"` is not used, because it refuses commas and accepts `1e6`.
const NUMBER = { inputMode: 'numeric', autoComplete: 'off' } as const
const INPUTS: Record<TextStep, ComponentProps<'input'>> = {
  employees: NUMBER,
  computers: NUMBER,
  revenue: NUMBER,
  salary: NUMBER,
  // `type="email"` is not used, because browsers trim its value and encode the domain.
  email: { inputMode: 'email', autoComplete: 'email', autoCapitalize: 'none' },
  name: { autoComplete: 'name', autoCapitalize: 'words', dir: 'auto' },
  phone: { type: 'tel', autoComplete: 'tel' },
}

export function TextAnswer({ step, text }: { step: TextStep; text: string }): ReactNode {
  const [judged, setJudged] = useState<string>()
  useEffect(() => {
    if (text === '') return
    const timer = setTimeout(() => setJudged(text), PAUSE_MILLISECONDS)
    return () => clearTimeout(timer)
  }, [text])

  const hint = judged === text ? hintFor(step, text) : undefined
  const isMoney = step === 'revenue' || step === 'salary'
  const dollars = isMoney ? readWholeNumber(text, LIMITS[step]).value : undefined
  return (
    <>
      <div className={styles.field} data-unit={isMoney && !text.includes('$') ? '$' : undefined}>
        <input
          {...INPUTS[step]}
          name={step}
          value={text}
          required
          spellCheck={false}
          enterKeyHint={step === 'phone' ? 'send' : 'next'}
          className="input"
          aria-labelledby={QUESTION_ID}
          aria-describedby={`${HELP_ID} ${HINT_ID}`}
          aria-invalid={Boolean(hint)}
          onChange={({ target }) => dispatch({ type: 'enter', entries: { [step]: target.value } })}
          onKeyDown={({ key }) => key === 'Enter' && setJudged(text)}
        />
      </div>
      <div className={`small-text ${styles.note}`}>
        <p id={HINT_ID} aria-live="polite" className={`problem ${styles.hint}`}>
          {hint}
        </p>
        {dollars !== undefined && <p>{`That is ${formatDollars(dollars)} a year.`}</p>}
        {isContactStep(step) && (
          <p>
            <a href={routes.privacy} target="_blank">
              How we use your details<span className="visually-hidden"> (opens in a new tab)</span>
            </a>
          </p>
        )}
      </div>
    </>
  )
}
