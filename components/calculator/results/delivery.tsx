import { useRef, type ReactNode } from 'react'
import type { Answers } from '@/calculator/answers'
import { writeQuery } from '@/calculator/codec'
import { answersIn } from '@/calculator/steps'
import type { Submission } from '@/calculator/visit'
import { cleanEmail } from '@/model/contact-form'
import { dispatch } from '../store'
import styles from './results.module.css'

interface DeliveryProps {
  submission?: Submission
  /** The answers on screen, which may have been edited since they were sent. */
  answers: Answers
  hasMail: boolean
}

/** What became of the report, and what the visitor can do about it. */
export function Delivery({ submission, answers, hasMail }: DeliveryProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null)
  if (!submission) return null
  const { outcome, entries } = submission
  const email = cleanEmail(entries.email)
  const isOutdated =
    outcome === 'queued' && writeQuery({ answers }) !== writeQuery({ answers: answersIn(entries)! })
  const messages = {
    sending: hasMail ? 'Sending your report…' : 'Sending your details…',
    failed: `${hasMail ? 'We could not send your report' : 'Your details did not reach us'}. Your results here are complete.`,
    queued: isOutdated
      ? `The report that we sent to ${email} has your earlier answers.`
      : `Your report is on its way to ${email}.`,
    limited: `${email} has had as many reports as we send in a day. Download this one instead.`,
    off: 'We have your details. Download the PDF to keep your report.',
  }

  // The pressed button disappears, so the focus moves to its container first.
  const press = (action: Parameters<typeof dispatch>[0]): void => {
    ref.current?.focus()
    dispatch(action)
  }
  return (
    <div
      ref={ref}
      tabIndex={-1}
      className={`screen-only row small-text ${styles.delivery}`}
      data-outcome={outcome}
    >
      <p role="status">{messages[outcome]}</p>
      {(outcome === 'failed' || isOutdated) && (
        <button type="button" className={styles.link} onClick={() => press({ type: 'send' })}>
          {isOutdated ? 'Email the updated report' : 'Send again'}
        </button>
      )}
      {outcome === 'queued' && (
        <button
          type="button"
          className={styles.link}
          onClick={() => press({ type: 'change', step: 'email' })}
        >
          Use another address
        </button>
      )}
    </div>
  )
}
