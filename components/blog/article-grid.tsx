import type { ReactNode } from 'react'
import { FramedPicture } from '@/components/ui/framed-picture'
import type { ArticleSummary } from '@/content/catalog'
import styles from './article-grid.module.css'

interface ArticleGridProps {
  articles: ArticleSummary[]
  heading: 'h2' | 'h3'
  columns?: 2 | 3
  /** Whether the first row is in view when the page opens. */
  eager?: boolean
}

export function ArticleGrid({
  articles,
  heading: Heading,
  columns = 3,
  eager,
}: ArticleGridProps): ReactNode {
  // Among covers, an article without one gets a pattern. With none at all, the list is only text.
  const hasCovers = articles.some(({ cover }) => cover?.asset)
  return (
    <ul
      className={`plain-list stack ${styles.grid}`}
      data-columns={columns}
      data-plain={!hasCovers || undefined}
    >
      {articles.map(({ id, href, title, date, month, snippet, cover }, at) => (
        <li key={id}>
          <a href={href} className={`stack link-card ${styles.card}`}>
            {hasCovers && (
              <FramedPicture
                image={cover}
                alt=""
                maxWidth={columns === 2 ? 600 : 420}
                ratio={16 / 9}
                eager={eager && at < columns}
                fetchPriority={eager && at === 0 ? 'high' : undefined}
              />
            )}
            <time dateTime={date}>{month}</time>
            <Heading>{title}</Heading>
            {snippet && <p className="small-text">{snippet}</p>}
          </a>
        </li>
      ))}
    </ul>
  )
}
