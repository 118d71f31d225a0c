import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import styles from './contact-form.module.css'
import { Words } from '@/components/ui/words'
import type { Translate } from '@/wording/translate'

interface ErrorNoticeProps {
  t: Translate
  kind: 'field' | 'oops'
  /** The company's email address. */
  email: string
}

export function ErrorNotice({ t, kind, email }: ErrorNoticeProps): ReactNode {
  return (
    <div role="alert" className={`${styles.wide} ${styles.error}`}>
      <Icon name="warning" size={24} />
      <div>
        <strong>{t(`contact.${kind}Heading`)}</strong>
        {kind === 'oops' && email ? (
          <p>
            <Words t={t} id="contact.emailInstead" values={{ email }} href={`mailto:${email}`} />
          </p>
        ) : (
          <p>{t(`contact.${kind}Text`)}</p>
        )}
      </div>
    </div>
  )
}
