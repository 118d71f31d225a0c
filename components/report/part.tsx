import type { ReactNode } from 'react'
import styles from './part.module.css'

interface PartProps {
  title: string
  intro?: string
  children: ReactNode
}

export function Part({ title, intro, children }: PartProps): ReactNode {
  return (
    <section className={`stack close ${styles.part}`}>
      <h2>{title}</h2>
      {intro && <p className={`soft ${styles.intro}`}>{intro}</p>}
      {children}
    </section>
  )
}

export function Bullets({ items }: { items: string[] }): ReactNode {
  return (
    <ul className={styles.bullets}>
      {items.map((item) => (
        <li key={item}>{item}</li>
      ))}
    </ul>
  )
}
