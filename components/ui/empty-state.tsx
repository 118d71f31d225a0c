import type { ReactNode } from 'react'
import styles from './empty-state.module.css'

export function EmptyState({
  heading,
  children,
}: {
  heading: string
  children: ReactNode
}): ReactNode {
  return (
    <div className={styles.empty}>
      <h2 className="heading-s">{heading}</h2>
      <p className="soft">{children}</p>
    </div>
  )
}
