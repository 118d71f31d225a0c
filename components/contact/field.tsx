import type { ReactNode } from 'react'
import { contactFields, type ContactField } from '@/model/leads/contact-form'
import styles from './contact-form.module.css'
import type { FieldWords } from './form-words'

interface FieldProps {
  words: FieldWords
  name: ContactField
  problem?: string
  readOnly: boolean
}

/** It has no `maxLength`, which would silently cut pasted text. */
export function Field({ words, name, problem, readOnly }: FieldProps): ReactNode {
  const id = `contact-${name}`
  const { input, autoComplete, required } = contactFields[name]
  const common = {
    id,
    name,
    required,
    readOnly,
    className: 'input',
    dir: input === 'email' || input === 'tel' ? undefined : 'auto',
    'aria-invalid': problem ? true : undefined,
    'aria-describedby': problem && `${id}-hint`,
  }
  return (
    <div className={input === 'textarea' ? styles.wide : undefined}>
      <label htmlFor={id} className={styles.label}>
        {words.label} {!required && <span>{words.optional}</span>}
      </label>
      {input === 'textarea' ? (
        <textarea {...common} rows={5} />
      ) : (
        <input {...common} type={input} autoComplete={autoComplete} />
      )}
      {problem && (
        <p id={`${id}-hint`} className={`problem ${styles.hint}`}>
          {words.hints.find(([start]) => problem.startsWith(start))?.[1]}
        </p>
      )}
    </div>
  )
}
