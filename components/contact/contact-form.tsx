import { useEffect, useEffectEvent, useRef, useState, type FormEvent, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import {
  ANTISPAM,
  contactFieldNames,
  HONEYPOT,
  problemWith,
  contactFields,
} from '@/model/leads/contact-form'
import type { ContactField } from '@/model/leads/contact-form'
import styles from './contact-form.module.css'
import { clearDraft, readDraft, updateDraft } from './draft'
import { Field } from './field'
import { controlOf, fillFromDraft, keepEarlyTyping } from './fill-form'
import { CONTACT_API, sendMessage, type Outcome, type Problems } from './send-message'
import type { Typist } from './typist'
import type { FormWords } from './form-words'

interface ContactFormProps {
  page: string
  words: FormWords
  typist: Typist
  /** `isFromHere` is false if the visitor sent the message from an earlier page. */
  onSent: (isFromHere: boolean) => void
}

type State = Outcome | { is: 'idle' | 'sending' }

/** The inputs are uncontrolled, so that what was typed before the script loaded stays. */
export function ContactForm({ page, words, typist, onSent }: ContactFormProps): ReactNode {
  const formRef = useRef<HTMLFormElement>(null)
  const [state, setState] = useState<State>({ is: 'idle' })
  const problems = state.is === 'invalid' ? state.problems : {}

  const send = async (form: HTMLFormElement, isFromHere: boolean): Promise<void> => {
    setState({ is: 'sending' })
    const outcome = await (check(form) ?? sendMessage(form))
    // This form has been replaced by another, and the saved draft may now be a newer message.
    if (!form.isConnected) return
    if (outcome.is === 'sent') {
      clearDraft()
      return onSent(isFromHere)
    }
    updateDraft({ sendingFrom: undefined })
    // The hints must be there before focus moves, or a screen reader would not read them.
    flushSync(() => setState(outcome))
    if (isFromHere) form.querySelector<HTMLElement>('[aria-invalid]')?.focus()
  }
  // The visitor left a page while it was sending. Sending again with the same key tells whether it
  // was stored.
  const resumeSending = useEffectEvent(
    (form: HTMLFormElement) => readDraft().sendingFrom && send(form, false),
  )

  useEffect(() => {
    const form = formRef.current!
    // Our own validation takes over now. Without JavaScript, the browser's applies.
    form.noValidate = true
    keepEarlyTyping(form)
    const fill = (): void => fillFromDraft(form)
    fill()
    void resumeSending(form)
    // A browser may restore the fields' earlier values just before this event.
    addEventListener('pageshow', fill)
    return () => {
      removeEventListener('pageshow', fill)
      typist.stop()
    }
  }, [typist])

  const onInput = ({ target }: FormEvent): void => {
    const { name, value } = target as HTMLInputElement & { name: ContactField }
    if (name === 'message') typist.stop()
    else typist.finish()
    updateDraft({ [name]: value })
    // An inquiry stays about its service however it is reworded, until the message is emptied.
    if (name === 'message' && !value.trim()) updateDraft({ service: undefined })
    if (!problems[name]) return
    const left = { ...problems, [name]: undefined }
    setState(Object.values(left).some(Boolean) ? { is: 'invalid', problems: left } : { is: 'idle' })
  }

  const onSubmit = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault()
    if (state.is === 'sending') return
    typist.finish()
    void send(event.currentTarget, true)
  }

  return (
    <form
      ref={formRef}
      method="post"
      action={CONTACT_API}
      aria-label={words.form}
      className={`stack close ${styles.form}`}
      onInput={onInput}
      onSubmit={onSubmit}
    >
      {contactFieldNames.map((name) => (
        <Field
          words={words.fields[name]}
          key={name}
          name={name}
          problem={problems[name]}
          readOnly={state.is === 'sending'}
        />
      ))}
      <input type="hidden" name="antispam" value={ANTISPAM} />
      <input type="hidden" name="page" value={page} />
      <input hidden name={HONEYPOT} autoComplete="off" aria-label={words.honeypot} />
      {state.is === 'invalid' && words.invalid}
      {state.is === 'failed' && words.failed}
      <div className={`${styles.wide} ${styles.actions}`}>
        <button type="submit" className="button" aria-disabled={state.is === 'sending'}>
          {state.is === 'sending' && <span className={`spinner ${styles.spinner}`} />}
          <span aria-live="polite">{state.is === 'sending' ? words.sending : words.send}</span>
        </button>
        <p>{words.privacy}</p>
      </div>
    </form>
  )
}

function check(form: HTMLFormElement): Outcome | undefined {
  const problems: Problems = Object.fromEntries(
    contactFieldNames.map((name) => [
      name,
      problemWith(contactFields[name], controlOf(form, name).value),
    ]),
  )
  return Object.values(problems).some(Boolean) ? { is: 'invalid', problems } : undefined
}
