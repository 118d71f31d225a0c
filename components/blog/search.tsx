'use client'

import { useRef, useState, type ReactNode } from 'react'
import useSWR from 'swr'
import type { SearchAnswer } from '@/content/search/search'
import { SearchField } from './search-field'
import { SearchResults } from './search-results'
import styles from './search.module.css'
import { translator, type Translate, type Wording } from '@/wording/translate'

interface SearchProps {
  initialQuery: string
  initialAnswer: SearchAnswer
  wording: Wording
  /** Shown while there is no query. */
  children: ReactNode
}

const TIME_OUT_MILLISECONDS = 10_000

export function Search({ initialQuery, initialAnswer, wording, children }: SearchProps): ReactNode {
  const t = translator(wording)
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
  const status = error ? t('search.failed') : answer && summaryOf(answer, t)

  return (
    <div className="container page-end" data-searching={Boolean(query) || undefined}>
      <div className={`screen-only row ${styles.bar}`}>
        <SearchField t={t} fieldRef={fieldRef} initialQuery={initialQuery} onSearch={setQuery} />
        <p role="status">{query && (isWaiting ? t('search.searching') : status)}</p>
      </div>
      {query && (error || answer) ? (
        <SearchResults
          t={t}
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

function summaryOf(answer: SearchAnswer, t: Translate): string {
  const { correctedQuery, isPartial, results, total } = answer
  return [
    correctedQuery && t('search.corrected', { query: correctedQuery }),
    isPartial && t('search.partial'),
    total > results.length
      ? t('search.best', { shown: results.length, total })
      : t('search.found', { count: total }),
  ]
    .filter(Boolean)
    .join('. ')
}
