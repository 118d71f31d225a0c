'use client'

import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type FormEvent,
  type ReactNode,
} from 'react'
import { flushSync } from 'react-dom'
import { newIdempotencyKey } from '@/components/contact/idempotency-key'
import { ANTISPAM, HONEYPOT } from '@/model/leads/contact-form'
import {
  CONTACT_KEYS,
  flattened,
  problemsIn,
  shownFields,
  type Form,
} from '@/model/questionnaires/answers'
import { readFormFields } from '@/model/questionnaires/form-fields'
import { answersAsJson } from '@/model/questionnaires/json'
import type { AnswerRefusal } from '@/model/questionnaires/refusals'
import { translator, type Wording } from '@/wording/translate'
import { AnswerStore, entriesIn, type Mode, type Saved } from './answer-store'
import { CheckAnswers } from './check-answers'
import styles from './form.module.css'
import { ErrorSummary, FailedFiles, Receipt, RefusalNotice } from './notices'
import { QuestionField } from './question-field'
import { useStep } from './use-step'

export interface AnswerFormProps {
  mode: Mode
  /** Tells this questionnaire's unsaved answers from another's in the same tab. */
  id: string
  /** Where the answers are posted. */
  api: string
  revision?: string
  form: Form
  saved?: Saved
  /** The id for a group's first row. */
  blankRow: string
  /** Without JavaScript, the server decides these after each page. */
  start?: { step: number; showsErrors: boolean; hasMore: boolean; refusal?: AnswerRefusal }
  wording: Wording
  privacyHref: string
}

/** Every button submits the form, with `action` or `action:target` as its value, so all work without JavaScript. */
export function AnswerForm(props: AnswerFormProps): ReactNode {
  const { mode, id, api, revision, form, saved = {}, blankRow, start, wording, privacyHref } = props
  const t = translator(wording)
  const formRef = useRef<HTMLFormElement>(null)
  const clickedButton = useRef(false)
  const [store] = useState(
    () => new AnswerStore(mode, api, id, { saved, unsaved: [], refusal: start?.refusal }),
  )
  const state = useSyncExternalStore(store.subscribe, store.current, store.current)
  const [wanted, goTo] = useStep(start?.step ?? 0)
  const [errorsAt, setErrorsAt] = useState(start?.showsErrors ? start.step : undefined)
  const [isSending, setSending] = useState(false)

  const entries = entriesIn(state)
  const sections = shownFields(form.sections, entries, blankRow)
  // A section whose questions are all hidden is passed over. The last step checks the answers.
  const steps = [...sections.keys()]
    .filter((at) => sections[at]!.length > 0)
    .concat(sections.length)
  const step = steps.find((at) => at >= wanted) ?? sections.length
  const fields = sections[step]
  const section = form.sections[step]
  const problems = errorsAt === step ? problemsIn(fields ?? [], form) : []

  useLayoutEffect(() => {
    // What was typed before this script arrived is read before React would overwrite it.
    const early = formRef.current ? readFormFields(new FormData(formRef.current)) : []
    store.resume()
    for (const { field, values, isChanged } of early) if (isChanged) store.change(field, values)
  }, [store])

  useEffect(() => {
    const listening = new AbortController()
    const warn = (event: Event): void => {
      const { unsaved, uploading } = store.current()
      if (mode !== 'preview' && (unsaved.length > 0 || uploading)) event.preventDefault()
    }
    addEventListener('beforeunload', warn, listening)
    for (const type of ['online', 'visibilitychange'])
      addEventListener(type, () => store.saveSoon(0), listening)
    return () => listening.abort()
  }, [store, mode])

  const focus = (selector: string): void =>
    formRef.current?.querySelector<HTMLElement>(selector)?.focus()
  const show = (at: number, withErrors = false): void => {
    flushSync(() => {
      if (at !== step) goTo(at)
      setErrorsAt(withErrors ? at : undefined)
    })
    formRef.current?.scrollIntoView()
    focus(withErrors ? '[data-summary]' : 'h2')
    store.saveSoon(0)
  }
  const showFirstProblem = (): boolean => {
    const current = shownFields(form.sections, entriesIn(store.current()), blankRow)
    const at = current.findIndex((each) => problemsIn(each, form).length > 0)
    if (at >= 0) show(at, true)
    return at >= 0
  }

  const send = async (honeypot: unknown): Promise<void> => {
    if (isSending || showFirstProblem()) return
    setSending(true)
    if (mode === 'link') {
      // A colleague's changes arrive with the reply, and may leave a question open.
      const isStored = await store.save({ finish: true })
      const { saved, refusal, failedFiles } = store.current()
      if (isStored && !saved.isFinished) showFirstProblem()
      else if (!isStored && failedFiles?.length) focus('[value^=give-up]')
      else if (!isStored) store.refuse(refusal ?? 'failed')
    } else {
      const {
        [CONTACT_KEYS.name]: name,
        [CONTACT_KEYS.email]: email,
        ...answers
      } = answersAsJson(sections.flat(), form.language)
      await store.submit({ name, email, answers, revision, [HONEYPOT]: honeypot })
    }
    setSending(false)
  }

  const onSubmit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault()
    const { submitter } = event.nativeEvent as SubmitEvent
    const [action, target = ''] = (submitter?.getAttribute('value') ?? 'continue').split(':')
    if (action === 'send') return void send(new FormData(event.currentTarget).get(HONEYPOT))
    if (action === 'go') return show(Number(target))
    if (action === 'back') return show(steps.findLast((at) => at < step) ?? step)
    if (action === 'continue')
      return problemsIn(fields ?? [], form).length > 0
        ? show(step, true)
        : show(steps.find((at) => at > step) ?? step)
    if (action === 'add') {
      const { rows, question } = fields!.find(({ name }) => name === target)!
      const row = newIdempotencyKey().replaceAll('-', '').slice(0, 12)
      // The blank first row is stored too, or it would vanish once there is another.
      const ids = [...rows.map((each) => each.id), row]
      const names = ids.map((each) => `${target}.${each}.${question.questions![0]!.key}`)
      flushSync(() => names.forEach((name) => entries.has(name) || store.change(name, [])))
      return focus(`[data-row="${row}"] :is(input:not([type=hidden]), textarea)`)
    }
    // The pressed button is about to go, so the focus moves to its question.
    submitter?.parentElement?.closest<HTMLElement>('[data-question]')?.focus()
    if (action === 'give-up') store.giveUpFile(state.failedFiles![Number(target)]!.name)
    if (action === 'clear') store.change(target, [])
    if (action === 'discard') void store.save({ discard: target })
    if (action === 'remove-file') void store.save({ removeFile: target })
    if (action === 'remove')
      for (const name of entries.keys()) if (name.startsWith(`${target}.`)) store.change(name, null)
  }

  if (state.saved.isFinished && (mode !== 'link' || state.unsaved.length === 0))
    return (
      <Receipt
        t={t}
        href={mode === 'link' ? `${api}/pdf` : state.receipt}
        isPreview={mode === 'preview'}
      />
    )

  const position = steps.indexOf(step) + 1
  const hasFile =
    form.takesFiles && flattened(fields ?? []).some(({ question }) => question.kind === 'file')
  return (
    <form
      ref={formRef}
      method="post"
      action={api}
      encType={hasFile ? 'multipart/form-data' : undefined}
      noValidate
      className={`stack ${styles.form}`}
      onSubmit={onSubmit}
      // After a button, the second click of a double-click would land on whatever the next page has there.
      onClickCapture={(event) => {
        const isButton = Boolean((event.target as Element).closest('button'))
        if (event.detail <= 1) clickedButton.current = isButton
        else if (isButton || clickedButton.current) event.preventDefault()
      }}
    >
      {/* Enter presses a form's first button. */}
      {fields && <button name="action" value="continue" hidden />}
      <input type="hidden" name="step" value={step} />
      {mode !== 'link' && (
        <>
          <input type="hidden" name="antispam" value={ANTISPAM} />
          <input type="hidden" name="revision" value={revision ?? ''} />
          <input hidden name={HONEYPOT} autoComplete="off" aria-label={t('field.honeypot')} />
        </>
      )}
      {mode === 'preview' && (
        <div className={`row ${styles.note}`}>
          <p>{t('form.preview')}</p>
          {steps.map((at) => (
            <button key={at} name="action" value={`go:${at}`} className={styles.link}>
              {t('form.step', { step: steps.indexOf(at) + 1, count: steps.length })}
            </button>
          ))}
        </div>
      )}
      <div className={styles.progress}>
        <span id="form-step">{t('form.step', { step: position, count: steps.length })}</span>
        <progress aria-labelledby="form-step" max={steps.length} value={position} />
      </div>
      <div className="stack close">
        <h2 tabIndex={-1}>{section ? section.title || t('form.untitled') : t('form.check')}</h2>
        {section?.intro && <p className={`soft ${styles.typed}`}>{section.intro}</p>}
        {fields && <p className="small-text">{t('form.noSecrets')}</p>}
      </div>
      {start?.hasMore && step === start.step && <p className={styles.note}>{t('form.more')}</p>}
      <ErrorSummary t={t} problems={problems} />
      {fields ? (
        fields.map((field) => (
          <QuestionField key={field.name} {...{ field, t, form, store, state, problems }} />
        ))
      ) : (
        <CheckAnswers
          t={t}
          form={form}
          sections={sections}
          otherEntries={state.saved.otherEntries}
        />
      )}
      <RefusalNotice t={t} refusal={state.refusal} />
      <FailedFiles t={t} files={state.failedFiles} />
      <div className={`row ${styles.actions}`}>
        <button
          name="action"
          value={fields ? 'continue' : 'send'}
          className="button"
          aria-disabled={isSending}
        >
          {t(fields ? 'form.continue' : isSending ? 'form.sending' : 'form.send')}
        </button>
        {position > 1 && (
          <button name="action" value="back" className="button secondary">
            {t('form.back')}
          </button>
        )}
        <p
          role="status"
          className={
            state.status === 'notSaved' ? `${styles.problem} ${styles.pinned}` : 'small-text'
          }
        >
          {state.uploading
            ? t('form.uploading', { name: state.uploading })
            : state.status && t(`form.${state.status}`)}
        </p>
      </div>
      <p className="small-text">
        {mode === 'link' && <span>{`${t('form.linkNote')} `}</span>}
        <a href={privacyHref}>{t('form.privacy')}</a>
      </p>
    </form>
  )
}
