import { useEffect, useState, type ComponentProps, type CSSProperties, type ReactNode } from 'react'
import { limitsOf } from '@/calculator/answers'
import { currencySign, formatAmount } from '@/calculator/format'
import { isContactStep, type ContactStep, type Entries, type NumberStep } from '@/calculator/steps'
import { readWholeNumber } from '@/calculator/values'
import { routes } from '@/model/urls/routes'
import { useSetup, useWords } from '../setup'
import { dispatch } from '../store'
import styles from './answers.module.css'
import { hintFor } from './hints'
import { HELP_ID, QUESTION_ID } from './questions'
import { usePhoneCheck } from './use-phone-check'
import { scaleOf } from '@/calculator/scale'
import { contactFields, problemWith } from '@/model/leads/contact-form'
import { fieldHint } from '@/wording/field-hint'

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
  const t = useWords()
  const setup = useSetup()
  const isFirst = step === 'employees' && entries.computers === ''
  const pricing = isFirst ? setup.pricing : entries.pricing
  const notation = isFirst
    ? { language: setup.wording.language, currency: pricing?.currency, scale: scaleOf(pricing) }
    : entries.notation
  const text = entries[step]
  const phone = usePhoneCheck(step === 'phone', entries, setup)
  const [judged, setJudged] = useState<string>()
  useEffect(() => {
    if (text === '') return
    const timer = setTimeout(() => setJudged(text), PAUSE_MILLISECONDS)
    return () => clearTimeout(timer)
  }, [text])

  const hint = judged === text ? (phone.hint ?? hintFor(t, step, text, notation)) : undefined
  const isMoney = step === 'revenue' || step === 'salary'
  const amount = isMoney
    ? readWholeNumber(text, limitsOf(step, notation?.scale), notation).value
    : undefined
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
          required={step !== 'phone' || !setup.isPhoneOptional}
          spellCheck={false}
          enterKeyHint={step === 'phone' ? 'send' : 'next'}
          className="input"
          aria-labelledby={QUESTION_ID}
          aria-describedby={`${HELP_ID} ${HINT_ID}`}
          aria-invalid={Boolean(hint)}
          onChange={({ target }) =>
            dispatch({ type: 'enter', entries: { [step]: target.value, notation, pricing } })
          }
          onKeyDown={({ key }) => {
            if (key !== 'Enter') return
            setJudged(text)
            phone.onEnter()
          }}
        />
      </div>
      {step === 'name' && <Company typed={entries.company ?? ''} />}
      <div className={`small-text ${styles.note}`}>
        <p id={HINT_ID} aria-live="polite" className={`problem ${styles.hint}`}>
          {hint}
        </p>
        {amount !== undefined && (
          <p>{t('calculator.perYear', { amount: formatAmount(amount, notation) })}</p>
        )}
        {isContactStep(step) && (
          <p>
            <a href={routes.privacy} target="_blank">
              {t('calculator.privacy')}
              <span className="visually-hidden">{` ${t('layout.newTab')}`}</span>
            </a>
          </p>
        )}
      </div>
    </>
  )
}

function Company({ typed }: { typed: string }): ReactNode {
  const t = useWords()
  const problem = problemWith(contactFields.company, typed)
  return (
    <label className={`small-text ${styles.company}`}>
      <span>{`${t('field.company')} ${t('field.optional')}`}</span>
      <input
        name="company"
        value={typed}
        dir="auto"
        autoComplete="organization"
        className="input"
        aria-invalid={Boolean(problem)}
        onChange={({ target }) => dispatch({ type: 'enter', entries: { company: target.value } })}
      />
      {problem && (
        <span className={`problem ${styles.hint}`}>{fieldHint(t, 'company', problem)}</span>
      )}
    </label>
  )
}
