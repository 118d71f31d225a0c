import { useSearchParams } from 'next/navigation'
import { Suspense, useEffect, useEffectEvent, useRef, type ReactNode, type RefObject } from 'react'
import { Icon } from '@/components/ui/icon'
import { MAX_SEARCH_LENGTH, routes, searchQueryOf } from '@/model/urls/routes'
import styles from './search.module.css'
import type { Translate } from '@/wording/translate'

const PAUSE_MILLISECONDS = 150

interface SearchFieldProps {
  fieldRef: RefObject<HTMLInputElement | null>
  t: Translate
  initialQuery: string
  onSearch: (query: string) => void
}

/** Keeps the search field and the address bar in sync, whichever of them changes. */
export function SearchField({ fieldRef, t, initialQuery, onSearch }: SearchFieldProps): ReactNode {
  const pause = useRef<number>(undefined)
  const inAddress = useRef(initialQuery)
  useEffect(() => () => clearTimeout(pause.current), [])

  const search = (): void => {
    clearTimeout(pause.current)
    const q = searchQueryOf(fieldRef.current?.value)
    inAddress.current = q
    history.replaceState(
      null,
      '',
      q ? `${location.pathname}?${new URLSearchParams({ q })}` : location.pathname,
    )
    onSearch(q)
  }

  const followAddress = (): void => {
    const q = searchQueryOf(new URLSearchParams(location.search).get('q'))
    if (!fieldRef.current) return
    if (q !== inAddress.current) {
      fieldRef.current.value = inAddress.current = q
      onSearch(q)
    } else if (searchQueryOf(fieldRef.current.value) !== q) {
      // The visitor typed before this script arrived.
      search()
    }
  }

  return (
    <form
      role="search"
      action={routes.blog}
      className={styles.form}
      onSubmit={(event) => {
        event.preventDefault()
        search()
      }}
    >
      <Icon name="search" />
      <input
        ref={fieldRef}
        type="search"
        name="q"
        className="input"
        aria-label={t('search.label')}
        placeholder={t('search.label')}
        autoComplete="off"
        maxLength={MAX_SEARCH_LENGTH}
        defaultValue={initialQuery}
        onChange={() => {
          clearTimeout(pause.current)
          pause.current = window.setTimeout(search, PAUSE_MILLISECONDS)
        }}
      />
      <Suspense>
        <AddressWatcher onChange={followAddress} />
      </Suspense>
    </form>
  )
}

/** A separate component, because Next leaves any that reads the query string out of cached HTML. */
function AddressWatcher({ onChange }: { onChange: () => void }): null {
  const parameters = useSearchParams()
  const notify = useEffectEvent(onChange)
  useEffect(() => notify(), [parameters])
  return null
}
