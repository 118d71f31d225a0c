import type { ReactNode } from 'react'
import { EmptyState } from '@/components/ui/empty-state'
import { documentHref } from '@/model/urls/routed-types'
import { routes } from '@/model/urls/routes'
import type { SearchAnswer } from '@/content/search/search'
import styles from './search.module.css'
import { Words } from '@/components/ui/words'
import type { Translate } from '@/wording/translate'

interface SearchResultsProps {
  /** Undefined when the search failed. */
  answer?: SearchAnswer & { query: string }
  t: Translate
  isStale: boolean
  onRetry: () => void
}

export function SearchResults({ answer, t, isStale, onRetry }: SearchResultsProps): ReactNode {
  if (!answer) {
    return (
      <EmptyState heading={t('search.notAnswering')}>
        <button type="button" className="button secondary" onClick={onRetry}>
          {t('search.tryAgain')}
        </button>
      </EmptyState>
    )
  }
  if (answer.total === 0) {
    if (isStale) return null
    return (
      <EmptyState heading={t('search.nothing', { query: answer.query })}>
        <Words t={t} id="search.advice" href={routes.contact} />
      </EmptyState>
    )
  }
  return (
    <ul
      className={`plain-list ${styles.results}`}
      aria-label={t('search.results')}
      aria-busy={isStale}
    >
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
