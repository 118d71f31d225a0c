import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import styles from './animations.module.css'

export const LOADING_MESSAGES = [
  'Calculating employee time lost',
  'Calculating lost revenue',
  'Calculating IT response costs',
  'Calculating the ransom payment',
  'Generating your report',
]

export function Loading({ done }: { done: number }): ReactNode {
  return (
    <ol aria-live="polite" className={`plain-list ${styles.messages}`}>
      {LOADING_MESSAGES.slice(0, done + 1).map((message, at) => (
        <li key={message}>
          {at < done ? <Icon name="check" /> : <span className={`spinner ${styles.spinner}`} />}
          <span>{message}</span>
        </li>
      ))}
    </ol>
  )
}
