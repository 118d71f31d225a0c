import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import { pageSettings } from '@/content/page-content'
import { filled, plain, telHref } from '@/content/text'
import styles from './contact-details.module.css'

export async function ContactDetails(): Promise<ReactNode> {
  const { email, phone, address } = await pageSettings()
  return (
    <address className={styles.details}>
      {filled(email) && (
        <a className="inline quiet-link" href={`mailto:${plain(email)}`}>
          <Icon name="mail" />
          {email}
        </a>
      )}
      {filled(phone) && (
        <a className="inline quiet-link" href={telHref(plain(phone))}>
          <Icon name="phone" />
          {phone}
        </a>
      )}
      {filled(address) && (
        <p className={styles.postal}>
          <Icon name="place" />
          {address?.trim()}
        </p>
      )}
    </address>
  )
}
