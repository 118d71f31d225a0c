import { useEffect, useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react'
import { PROGRESS } from '@/calculator/steps'
import type { Visit } from '@/calculator/visit'
import { Icon } from '@/components/ui/icon'
import { focusStartButton } from '../start-button'
import { dispatch } from '../store'
import styles from './questionnaire.module.css'
import { QUESTION_ID } from './questions'
import { StepForm } from './step-form'
import { useWords } from '../setup'

const close = (): void => dispatch({ type: 'close' })

export function Questionnaire({ visit }: { visit: Visit }): ReactNode {
  const t = useWords()
  const ref = useRef<HTMLDialogElement>(null)
  const { isOpen, step, settled } = visit

  // A layout effect runs during the tap, and only then will a phone open its keyboard.
  useLayoutEffect(() => {
    const dialog = ref.current!
    if (!isOpen) return closeDialog(dialog)
    if (!dialog.open) dialog.showModal()
    const start = ['[type=radio]:checked', 'input', 'h2']
      .map((selector) => dialog.querySelector<HTMLElement>(selector))
      .find(Boolean)
    dialog.scrollTo(0, 0)
    start?.focus()
  }, [isOpen, step])

  useEffect(() => {
    if (!isOpen) return
    const closeOnEscape = ({ key, isComposing }: globalThis.KeyboardEvent): void => {
      if (key === 'Escape' && !isComposing) close()
    }
    addEventListener('keydown', closeOnEscape)
    return () => removeEventListener('keydown', closeOnEscape)
  }, [isOpen])

  return (
    <dialog
      ref={ref}
      aria-labelledby={isOpen ? QUESTION_ID : undefined}
      className={`screen-only ${styles.dialog}`}
      // Android's Back would close the dialog, where it should lead to the previous question.
      closedby="none"
      onCancel={close}
      // After a reload, some browsers close the dialog without firing `cancel` first.
      onClose={({ currentTarget }) => currentTarget.open || close()}
      onKeyDown={keepTabInside}
    >
      {isOpen && (
        <>
          <div className={`inline ${styles.top}`}>
            {settled ? (
              <p className="eyebrow">{t('calculator.changeAnswer')}</p>
            ) : (
              <>
                <progress aria-label={t('calculator.progress')} max={100} value={PROGRESS[step]} />
                <span aria-hidden>{`${PROGRESS[step]}%`}</span>
              </>
            )}
            <button
              type="button"
              aria-label={t('calculator.close')}
              className={`icon-button ${styles.close}`}
              onClick={close}
            >
              <Icon name="close" size={24} />
            </button>
          </div>
          <StepForm key={step} visit={visit} />
        </>
      )}
    </dialog>
  )
}

/** The browser returns focus to what opened the dialog. After a reload, nothing did. */
function closeDialog(dialog: HTMLDialogElement): void {
  if (!dialog.open) return
  dialog.close()
  if (document.activeElement === document.body || dialog.contains(document.activeElement))
    focusStartButton()
}

/** Keeps Tab inside the dialog. A native modal would let it move on to the browser's toolbar. */
function keepTabInside(event: KeyboardEvent<HTMLDialogElement>): void {
  if (event.key !== 'Tab') return
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('a, input, button:enabled')]
  if (event.shiftKey) stops.reverse()
  const last = stops.at(-1)
  // A group of radio buttons is a single tab stop.
  const isInLastGroup = [last, event.target as Element].every((stop) =>
    stop?.matches('[type=radio]'),
  )
  if (event.target !== last && !isInLastGroup) return
  event.preventDefault()
  stops[0]?.focus()
}
