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
import { useWords } from '../setup'
import type { Translate } from '@/wording/translate'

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
  const t = useWords()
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
      <p role="status">{describe(t, submission, isOutdated, hasMail)}</p>
      {isNotice && (
        <PdfButton
          href={reportPdfHref(input)}
          wording={t.wording}
          label={t('calculator.downloadInstead')}
        />
      )}
      {(outcome === 'failed' || isOutdated) && (
        <button type="button" className={styles.link} onClick={() => press({ type: 'send' })}>
          {t(isOutdated ? 'calculator.sendUpdated' : 'calculator.sendAgain')}
        </button>
      )}
      {canReaddress && (
        <button
          type="button"
          className={styles.link}
          onClick={() => press({ type: 'change', step: 'email' })}
        >
          {t('calculator.otherAddress')}
        </button>
      )}
    </div>
  )
}

function describe(
  t: Translate,
  { outcome, entries, isRepeat }: Submission,
  isOutdated: boolean,
  hasMail: boolean,
): string {
  const values = { email: cleanEmail(entries.email), limit: REPORT_MAILS_A_DAY }
  if (outcome === 'sending' && !hasMail) return t('calculator.mail.sendingDetails')
  if (outcome === 'failed' && !hasMail) return t('calculator.mail.detailsFailed')
  if (outcome === 'delayed' && isOutdated)
    return `${t('calculator.mail.delayed', values)} ${t('calculator.mail.delayedOutdated')}`
  if (isOutdated) return t('calculator.mail.outdated', values)
  return t(`calculator.mail.${outcome === 'sent' && isRepeat ? 'repeat' : outcome}`, values)
}
