import type { CSSProperties, ReactNode } from 'react'
import { formatMoney, type Cents, type Notation } from '@/calculator/format'
import styles from './figure.module.css'

/** A number at `--figure-size`, which shrinks as needed to stay on one line. */
export function Figure({ text, className = '' }: { text: string; className?: string }): ReactNode {
  return (
    <span className={`inline ${styles.room} ${className}`}>
      <span style={{ '--length': text.length } as CSSProperties}>{text}</span>
    </span>
  )
}

export function Total({ amount, notation }: { amount: Cents; notation: Notation }): ReactNode {
  return <Figure text={formatMoney(amount, notation)} className={styles.total} />
}
