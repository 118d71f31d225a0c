// What a questionnaire says about its answers: their problems, a refusal, and the receipt.
import type { MouseEvent, ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { writeNumber } from '@/model/locale/language'
import { answerLimits, type AnswerProblem } from '@/model/questionnaires/answers'
import type { AnswerRefusal } from '@/model/questionnaires/refusals'
import type { Translate } from '@/wording/translate'
import styles from './form.module.css'
import type { AnswerState } from './answer-store'

export const FILE_LIMITS = {
  each: answerLimits.fileMegabytes,
  total: answerLimits.totalMegabytes,
  count: answerLimits.files,
}

export const controlId = (field: string): string => `answer-${field}`

export function problemInWords({ reason, limit = 0 }: AnswerProblem, t: Translate): string {
  if (reason === 'email') return t('field.invalidEmail')
  return t(`form.problem.${reason}`, { limit, example: writeNumber(1200, {}, t.wording.language) })
}

export function ErrorSummary({
  t,
  problems,
}: {
  t: Translate
  problems: AnswerProblem[]
}): ReactNode {
  if (problems.length === 0) return null
  // Following the link would add an entry to the history, and leave the question's label out of view.
  const goToField = (event: MouseEvent<HTMLAnchorElement>): void => {
    event.preventDefault()
    const question = document
      .getElementById(event.currentTarget.hash.slice(1))
      ?.closest('[data-question]')
    question?.scrollIntoView()
    question
      ?.querySelector<HTMLElement>('input:not([type=hidden]), textarea')
      ?.focus({ preventScroll: true })
  }
  return (
    <div
      data-summary
      role="group"
      aria-labelledby="form-problems"
      tabIndex={-1}
      autoFocus
      className={styles.summary}
    >
      <h3 id="form-problems">{t('form.problems')}</h3>
      <ul>
        {problems.map((problem) => (
          <li key={problem.field.name}>
            <a href={`#${controlId(problem.field.name)}`} onClick={goToField}>
              {`${problem.field.question.label} – ${problemInWords(problem, t)}`}
            </a>
          </li>
        ))}
      </ul>
    </div>
  )
}

const bringIntoView = (notice: HTMLElement | null): void =>
  notice?.scrollIntoView({ block: 'nearest' })

export function RefusalNotice({
  t,
  refusal,
}: {
  t: Translate
  refusal?: AnswerRefusal
}): ReactNode {
  return (
    refusal && (
      <p key={refusal} ref={bringIntoView} role="alert" className={styles.summary}>
        {t(`form.refusal.${refusal}`, FILE_LIMITS)}
      </p>
    )
  )
}

export function FailedFiles({
  t,
  files,
}: {
  t: Translate
  files: AnswerState['failedFiles']
}): ReactNode {
  return files?.map(({ name, refusal }, at) => (
    <div key={name} ref={bringIntoView} role="alert" className={styles.summary}>
      <p>
        <bdi>{name}</bdi>: {t(`form.refusal.${refusal}`, FILE_LIMITS)}
      </p>
      <button name="action" value={`give-up:${at}`} className={styles.link}>
        {t('form.withoutFile')}
      </button>
    </div>
  ))
}

const takeFocus = (heading: HTMLElement | null): void => heading?.focus()

export function Receipt({
  t,
  href,
  isPreview,
}: {
  t: Translate
  href?: string
  isPreview: boolean
}): ReactNode {
  return (
    <div className={`stack ${styles.form} ${styles.receipt}`}>
      <h2 ref={takeFocus} tabIndex={-1}>
        {t(isPreview ? 'form.preview' : 'form.sentHeading')}
      </h2>
      {!isPreview && <p className="soft">{t('form.sentText')}</p>}
      {href && (
        <a href={href} rel="nofollow" className="button">
          <Icon name="download" />
          {t('form.downloadPdf')}
        </a>
      )}
    </div>
  )
}
