'use client'

import { useRef, useState, type ReactNode } from 'react'
import useSWR from 'swr'
import type { SearchAnswer } from '@/content/search/search'
import { SearchField } from './search-field'
import { SearchResults } from './search-results'
import styles from './search.module.css'

interface SearchProps {
  initialQuery: string
  initialAnswer: SearchAnswer
  /** Shown while there is no query. */
  children: ReactNode
}

const TIME_OUT_MILLISECONDS = 10_000

export function Search({ initialQuery, initialAnswer, children }: SearchProps): ReactNode {
  const [query, setQuery] = useState(initialQuery)
  const fieldRef = useRef<HTMLInputElement>(null)
  const isRendered = query === initialQuery
  const { data, error, isLoading, isValidating, mutate } = useSWR(
    query && !isRendered ? query : null,
    fetchAnswer,
    {
      keepPreviousData: true,
      revalidateOnFocus: false,
      shouldRetryOnError: false,
    },
  )
  const rendered = initialQuery ? { query: initialQuery, ...initialAnswer } : undefined
  const answer = isRendered ? rendered : (data ?? rendered)
  const isWaiting = error ? isValidating : isLoading
  const status = error ? 'The search failed' : answer && summaryOf(answer)

  return (
    <div className="container page-end">
      <div className={`screen-only row ${styles.bar}`}>
        <SearchField fieldRef={fieldRef} initialQuery={initialQuery} onSearch={setQuery} />
        <p role="status">{query && (isWaiting ? 'Searching…' : status)}</p>
      </div>
      {query && (error || answer) ? (
        <SearchResults
          answer={error ? undefined : answer}
          isStale={isLoading}
          onRetry={() => {
            // Move the focus first, because the button that has it is about to be removed.
            fieldRef.current?.focus()
            void mutate()
          }}
        />
      ) : (
        children
      )}
    </div>
  )
}

async function fetchAnswer(query: string): Promise<SearchAnswer & { query: string }> {
  const response = await fetch(`/api/search?${new URLSearchParams({ q: query })}`, {
    signal: AbortSignal.timeout(TIME_OUT_MILLISECONDS),
  })
  if (!response.ok) throw new Error(`The search answered ${response.status}.`)
  return { query, ...(await response.json()) }
}

function summaryOf(answer: SearchAnswer): string {
  const { correctedQuery, isPartial } = answer
  return [
    correctedQuery && `Showing results for “${correctedQuery}”`,
    isPartial && 'No article has every word, so the closest are shown',
    countOf(answer),
  ]
    .filter(Boolean)
    .join('. ')
}

function countOf({ results, total }: SearchAnswer): string {
  if (total > results.length) return `The best ${results.length} of ${total} articles`
  return `${total || 'No'} ${total === 1 ? 'article' : 'articles'} found`
}
