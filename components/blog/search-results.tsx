import type { ReactNode } from 'react'
import { EmptyState } from '@/components/ui/empty-state'
import { documentHref } from '@/model/urls/routed-types'
import { routes } from '@/model/urls/routes'
import type { SearchAnswer } from '@/content/search/search'
import styles from './search.module.css'

interface SearchResultsProps {
  /** Undefined when the search failed. */
  answer?: SearchAnswer & { query: string }
  isStale: boolean
  onRetry: () => void
}

export function SearchResults({ answer, isStale, onRetry }: SearchResultsProps): ReactNode {
  if (!answer) {
    return (
      <EmptyState heading="The search is not answering">
        <button type="button" className="button secondary" onClick={onRetry}>
          Try again
        </button>
      </EmptyState>
    )
  }
  if (answer.total === 0) {
    if (isStale) return null
    return (
      <EmptyState heading={`Nothing matches “${answer.query}”`}>
        Try fewer or different words, or <a href={routes.contact}>ask us</a>.
      </EmptyState>
    )
  }
  return (
    <ul className={`plain-list ${styles.results}`} aria-label="Search results" aria-busy={isStale}>
      {answer.results.map(({ path, title, month, snippet }) => (
        <li key={path}>
          <a href={documentHref('article', path)}>
            <span>{month}</span>
            <h2>{title}</h2>
            <p>{snippet}</p>
          </a>
        </li>
      ))}
    </ul>
  )
}
