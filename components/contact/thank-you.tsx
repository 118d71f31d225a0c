import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { notices } from '@/model/leads/contact-form'
import styles from './contact-form.module.css'

interface ThankYouProps {
  heading: 'h1' | 'h2'
  /** A link or button for what to do next. */
  children: ReactNode
}

export function ThankYou({ heading: Heading, children }: ThankYouProps): ReactNode {
  return (
    <div className={styles.thanks}>
      <span className={styles.badge}>
        <Icon name="check" size={32} />
      </span>
      <div role="status">
        <Heading>{notices.sent.heading}</Heading>
        <p>{notices.sent.text}</p>
      </div>
      {children}
    </div>
  )
}
