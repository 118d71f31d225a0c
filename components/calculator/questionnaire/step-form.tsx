import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react'
import { isAnswered, isChoiceStep, TIMES, type Entries, type Step } from '@/calculator/steps'
import { nextStep, previousStep, type Visit } from '@/calculator/visit'
import { Icon } from '@/components/ui/icon'
import { useSetup, useWords } from '../setup'
import { dispatch } from '../store'
import { evenMarks, useTimeline } from '../use-timeline'
import { Checklist, YesOrNo } from './choices'
import { Gauge, GAUGE_FRAMES } from './gauge'
import { Loading, LOADING_MESSAGES } from './loading'
import styles from './questionnaire.module.css'
import { HELP_ID, QUESTION_ID, questionOf } from './questions'
import { TextAnswer } from './text-answer'
import type { MessageKey } from '@/wording/translate'

const NO_WAIT: number[] = []
const WAITS: Partial<Record<Step, number[]>> = {
  measures: [TIMES.measures],
  simulation: evenMarks(TIMES.simulation, GAUGE_FRAMES),
  loading: evenMarks(TIMES.loading, LOADING_MESSAGES.length),
}

export function StepForm({ visit }: { visit: Visit }): ReactNode {
  const t = useWords()
  const { step, entries } = visit
  const heading = useRef<HTMLHeadingElement>(null)
  const { passed, isOver, skip } = useTimeline(WAITS[step] ?? NO_WAIT)
  const isValid = isOver && isAnswered(step, entries)
  const isAnimated = step === 'simulation' || step === 'loading'
  const { text, help } = questionOf(step, entries, useSetup())

  useEffect(() => {
    if (step === 'loading' && isOver) dispatch({ type: 'continue' })
  }, [step, isOver])

  const submit = (event: { preventDefault: () => void }): void => {
    event.preventDefault()
    if (isValid) dispatch({ type: 'continue' })
  }
  // Browsers submit on Enter only from an input, and the simulation has none.
  const onKeyDown = (event: KeyboardEvent): void => {
    // eslint-disable-next-line baseline-js/use-baseline -- Where it is not set, Enter submits as usual.
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return
    if (event.repeat) return event.preventDefault()
    if (!(event.target as Element).closest('a, button')) submit(event)
  }
  const onSkip = (): void => {
    skip()
    heading.current?.focus()
  }

  return (
    <form noValidate className={styles.form} onSubmit={submit} onKeyDown={onKeyDown}>
      <div className={styles.question}>
        <h2 ref={heading} id={QUESTION_ID} tabIndex={-1}>
          {text}
        </h2>
        <p id={HELP_ID}>{help}</p>
      </div>
      <div className={`stack ${styles.answer}`}>
        <Answer step={step} entries={entries} passed={passed} />
        {isAnimated && (
          <button
            type="button"
            className={`small-text ${styles.skip}`}
            disabled={isOver}
            onClick={onSkip}
          >
            {t('calculator.skip')}
          </button>
        )}
      </div>
      {step !== 'loading' && (
        <div className={styles.buttons}>
          {previousStep(visit) && (
            <button
              type="button"
              className="button secondary"
              onClick={() => dispatch({ type: 'back' })}
            >
              <Icon name="arrowLeft" />
              {t('calculator.back')}
            </button>
          )}
          <button type="submit" className="button" disabled={!isValid}>
            {t(submitLabel(visit))}
          </button>
        </div>
      )}
    </form>
  )
}

interface AnswerProps {
  step: Step
  entries: Entries
  /** How many of the step's timers have finished. */
  passed: number
}

function Answer({ step, entries, passed }: AnswerProps): ReactNode {
  if (step === 'measures') return <Checklist inPlace={entries.measures} />
  if (step === 'simulation') return <Gauge measures={entries.measures} frame={passed} />
  if (step === 'loading') return <Loading done={passed} />
  if (isChoiceStep(step)) return <YesOrNo step={step} answer={entries[step]} />
  return <TextAnswer step={step} entries={entries} />
}

function submitLabel(visit: Visit): MessageKey {
  const next = nextStep(visit)
  if (next) return next === 'loading' ? 'calculator.getReport' : 'calculator.continue'
  return visit.step === 'email' ? 'calculator.sendReport' : 'calculator.update'
}
