import { useEffect, useRef, type ReactNode } from 'react'
import { reportPdfHref } from '@/calculator/addresses'
import { writeQuery, type ReportInput } from '@/calculator/codec'
import { answersIn } from '@/calculator/steps'
import type { Outcome, Submission } from '@/calculator/visit'
import { PdfButton } from '@/components/report/pdf-button'
import { cleanEmail } from '@/model/leads/contact-form'
import { REPORT_MAILS_A_DAY } from '@/model/leads/lead'
import { dispatch } from '../store'
import styles from './results.module.css'

const PROBLEMS: Outcome[] = ['failed', 'delayed', 'refused', 'limited']
const MAILED: Outcome[] = ['queued', 'delayed', 'sent']

interface DeliveryProps {
  submission: Submission
  /** The report on screen, whose answers may have been edited since they were sent. */
  input: ReportInput
  hasMail: boolean
}

/** What became of the report, and what the visitor can do about it. */
export function Delivery({ submission, input, hasMail }: DeliveryProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null)
  const { outcome, entries, isRepeat } = submission
  const isOutdated =
    MAILED.includes(outcome) &&
    writeQuery({ answers: input.answers }) !== writeQuery({ answers: answersIn(entries)! })
  const isNotice = PROBLEMS.includes(outcome) || (outcome === 'sent' && isRepeat && !isOutdated)
  const canReaddress = hasMail && outcome !== 'sending' && outcome !== 'off'

  useEffect(() => {
    if (isNotice) ref.current?.scrollIntoView({ block: 'nearest' })
  }, [isNotice])

  // The pressed button disappears, so the focus moves to its container first.
  const press = (action: Parameters<typeof dispatch>[0]): void => {
    ref.current?.focus()
    dispatch(action)
  }
  return (
    <div
      ref={ref}
      tabIndex={-1}
      className={`row small-text ${styles.delivery} ${isNotice ? styles.notice : ''}`}
    >
      <p role="status">{describe(submission, isOutdated, hasMail)}</p>
      {isNotice && <PdfButton href={reportPdfHref(input)}>Download the PDF</PdfButton>}
      {(outcome === 'failed' || isOutdated) && (
        <button type="button" className={styles.link} onClick={() => press({ type: 'send' })}>
          {isOutdated ? 'Email the updated report' : 'Send again'}
        </button>
      )}
      {canReaddress && (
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

function describe(submission: Submission, isOutdated: boolean, hasMail: boolean): string {
  const email = cleanEmail(submission.entries.email)
  const outdated = `The report for ${email} has your earlier answers.`
  switch (submission.outcome) {
    case 'sending':
      return hasMail ? 'Sending your report…' : 'Sending your details…'
    case 'failed':
      return `${hasMail ? 'We could not send your report' : 'Your details did not reach us'}. Your results here are complete, and we will try again while this page is open.`
    case 'queued':
      return isOutdated ? outdated : `Sending your report to ${email}…`
    case 'delayed':
      return `We could not email your report to ${email} yet, and will keep trying.${isOutdated ? ' It has your earlier answers.' : ''}`
    case 'sent':
      if (isOutdated) return outdated
      return submission.isRepeat
        ? `We already sent this report to ${email}, so we did not send it again.`
        : `Your report is on its way to ${email}.`
    case 'refused':
      return `Your report was not sent: the mail server refused ${email}. Please check the email address.`
    case 'limited':
      return `Your report was not sent: ${email} has had as many reports as we send in a day (${REPORT_MAILS_A_DAY}).`
    case 'off':
      return 'We have your details. Download the PDF to keep your report.'
  }
}
