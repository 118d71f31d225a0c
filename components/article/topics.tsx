import type { ReactNode } from 'react'
import type { Routed } from '@/content/catalog'
import styles from './topics.module.css'
import { pageWords } from '@/content/page-content'

export async function Topics({ topics }: { topics: Routed[] }): Promise<ReactNode> {
  const t = await pageWords()
  if (topics.length === 0) return null
  return (
    <nav aria-label={t('blog.topics')} className="screen-only">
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
