import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import styles from './contact-form.module.css'
import { BookingLink } from '@/components/ui/booking-link'
import type { Translate } from '@/wording/translate'

interface ThankYouProps {
  t: Translate
  bookingUrl?: string
  heading: 'h1' | 'h2'
  /** A link or button for what to do next. */
  children: ReactNode
}

export function ThankYou({ t, bookingUrl, heading: Heading, children }: ThankYouProps): ReactNode {
  return (
    <div className={styles.thanks}>
      <span className={styles.badge}>
        <Icon name="check" size={32} />
      </span>
      <div role="status">
        <Heading>{t('contact.sentHeading')}</Heading>
        <p>{t('contact.sentText')}</p>
      </div>
      <BookingLink t={t} href={bookingUrl} />
      {children}
    </div>
  )
}
