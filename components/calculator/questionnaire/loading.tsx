import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import styles from './animations.module.css'
import { useWords } from '../setup'

export const LOADING_MESSAGES = [1, 2, 3, 4, 5] as const

export function Loading({ done }: { done: number }): ReactNode {
  const t = useWords()
  return (
    <ol aria-live="polite" className={`plain-list ${styles.messages}`}>
      {LOADING_MESSAGES.slice(0, done + 1).map((message, at) => (
        <li key={message}>
          {at < done ? <Icon name="check" /> : <span className={`spinner ${styles.spinner}`} />}
          <span>{t(`calculator.loading${message}`)}</span>
        </li>
      ))}
    </ol>
  )
}
