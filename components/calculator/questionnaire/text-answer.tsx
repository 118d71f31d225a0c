import {
  use,
  useEffect,
  useState,
  type ComponentProps,
  type CSSProperties,
  type ReactNode,
} from 'react'
import { LIMITS } from '@/calculator/answers'
import { currencySign, formatAmount } from '@/calculator/format'
import { isContactStep, type ContactStep, type Entries, type NumberStep } from '@/calculator/steps'
import { readWholeNumber } from '@/calculator/values'
import { routes } from '@/model/urls/routes'
import { SetupContext } from '../setup'
import { dispatch } from '../store'
import styles from './answers.module.css'
import { hintFor } from './hints'
import { HELP_ID, QUESTION_ID } from './questions'
import { usePhoneCheck } from './use-phone-check'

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

export function TextAnswer({ step, entries }: { step: TextStep; entries: Entries }): ReactNode {
  const { language, country, pricing } = use(SetupContext)
  const isFirst = step === 'employees' && entries.computers === ''
  const notation = isFirst ? { language, currency: pricing.currency } : entries.notation
  const text = entries[step]
  const phone = usePhoneCheck(step === 'phone', entries, country)
  const [judged, setJudged] = useState<string>()
  useEffect(() => {
    if (text === '') return
    const timer = setTimeout(() => setJudged(text), PAUSE_MILLISECONDS)
    return () => clearTimeout(timer)
  }, [text])

  const hint = judged === text ? (phone.hint ?? hintFor(step, text, notation)) : undefined
  const isMoney = step === 'revenue' || step === 'salary'
  const amount = isMoney ? readWholeNumber(text, LIMITS[step], notation).value : undefined
  const unit = isMoney && !/[\p{Sc}\p{L}]/u.test(text) ? currencySign(notation) : undefined
  return (
    <>
      <div
        className={styles.field}
        data-unit={unit}
        style={{ '--unit-length': unit?.length } as CSSProperties}
      >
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
          onChange={({ target }) =>
            dispatch({ type: 'enter', entries: { [step]: target.value, notation } })
          }
          onKeyDown={({ key }) => {
            if (key !== 'Enter') return
            setJudged(text)
            phone.onEnter()
          }}
        />
      </div>
      <div className={`small-text ${styles.note}`}>
        <p id={HINT_ID} aria-live="polite" className={`problem ${styles.hint}`}>
          {hint}
        </p>
        {amount !== undefined && <p>{`That is ${formatAmount(amount, notation)} a year.`}</p>}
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
