// The contact form's words are made on the server, so that its script needs no message formatter.
import type { ReactNode } from 'react'
import { Words } from '@/components/ui/words'
import { contactFieldNames, type ContactField } from '@/model/leads/contact-form'
import { routes } from '@/model/urls/routes'
import { fieldHint } from '@/wording/field-hint'
import type { Translate } from '@/wording/translate'
import { ErrorNotice } from './error-notice'

export interface FieldWords {
  label: string
  optional: string
  /** By how a problem starts. The last one is for any other. */
  hints: [start: string, hint: string][]
}

export interface FormWords {
  fields: Record<ContactField, FieldWords>
  form: string
  honeypot: string
  send: string
  sending: string
  privacy: ReactNode
  invalid: ReactNode
  failed: ReactNode
}

/** `email` is the company's, for when the form fails. */
export function formWords(t: Translate, email: string): FormWords {
  const fields = contactFieldNames.map((name) => [
    name,
    {
      label: t(`field.${name}`),
      optional: t('field.optional'),
      hints: ['is required', 'is longer', ''].map((start) => [start, fieldHint(t, name, start)]),
    },
  ])
  return {
    fields: Object.fromEntries(fields),
    form: t('contact.form'),
    honeypot: t('field.honeypot'),
    send: t('contact.send'),
    sending: t('contact.sending'),
    privacy: <Words t={t} id="contact.privacy" href={routes.privacy} />,
    invalid: <ErrorNotice t={t} kind="field" email={email} />,
    failed: <ErrorNotice t={t} kind="oops" email={email} />,
  }
}
