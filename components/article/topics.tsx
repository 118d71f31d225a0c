import type { ReactNode } from 'react'
import type { Routed } from '@/content/catalog'
import styles from './topics.module.css'

export function Topics({ topics }: { topics: Routed[] }): ReactNode {
  if (topics.length === 0) return null
  return (
    <nav aria-label="Topics" className="screen-only">
      <ul className={`plain-list row ${styles.topics}`}>
        {topics.map(({ id, href, title }) => (
          <li key={id}>
            <a href={href}>{title}</a>
          </li>
        ))}
      </ul>
    </nav>
  )
}
