import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { notices } from '@/model/leads/contact-form'
import styles from './contact-form.module.css'

interface ErrorNoticeProps {
  kind: 'field' | 'oops'
  /** The company's email address. */
  email: string
}

export function ErrorNotice({ kind, email }: ErrorNoticeProps): ReactNode {
  const { heading, text } = notices[kind]
  return (
    <div role="alert" className={`${styles.wide} ${styles.error}`}>
      <Icon name="warning" size={24} />
      <div>
        <strong>{heading}</strong>
        {kind === 'oops' && email ? (
          <p>
            Please send an email to <a href={`mailto:${email}`}>{email}</a> instead.
          </p>
        ) : (
          <p>{text}</p>
        )}
      </div>
    </div>
  )
}
