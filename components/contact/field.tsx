import type { ReactNode } from 'react'
import { fieldHint, fieldLabels, rules, type ContactField } from '@/model/contact-form'
import styles from './contact-form.module.css'

const inputs = {
  name: { type: 'text', autoComplete: 'name' },
  email: { type: 'email', autoComplete: 'email' },
  company: { type: 'text', autoComplete: 'organization' },
  phone: { type: 'tel', autoComplete: 'tel' },
}

/** It has no `maxLength`, which would cut pasted text without a word. */
export function Field({ name, problem }: { name: ContactField; problem?: string }): ReactNode {
  const id = `contact-${name}`
  const { required } = rules[name]
  const common = {
    id,
    name,
    required,
    className: 'input',
    dir: name === 'email' || name === 'phone' ? undefined : 'auto',
    'aria-invalid': problem ? true : undefined,
    'aria-describedby': problem && `${id}-hint`,
  }
  return (
    <div className={name === 'message' ? styles.wide : undefined}>
      <label htmlFor={id} className={styles.label}>
        {fieldLabels[name]} {!required && <span>(optional)</span>}
      </label>
      {name === 'message' ? (
        <textarea {...common} rows={5} />
      ) : (
        <input {...common} {...inputs[name]} />
      )}
      {problem && (
        <p id={`${id}-hint`} className={styles.hint}>
          {fieldHint(name, problem)}
        </p>
      )}
    </div>
  )
}
