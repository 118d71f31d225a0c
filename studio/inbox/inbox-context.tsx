import { createContext, use, useEffect, useMemo, useState, type ReactNode } from 'react'
import { useClient } from 'sanity'
import { CLIENT_OPTIONS } from '@/model/sanity'
import { unsavedChecks } from '../compat/sign-in-state'
import type { StudioSettings } from '../settings'
import { LeadStore } from './lead-store'
import { Notes } from './notes'

interface Inbox {
  settings: StudioSettings
  store: LeadStore
  notes: Notes
}

const InboxContext = createContext<Inbox | undefined>(undefined)

interface Props {
  settings: StudioSettings
  children: ReactNode
}

/** Wraps the whole Studio, so that a note keeps saving in another tool. It sends no request itself. */
export function InboxProvider({ settings, children }: Props): ReactNode {
  const client = useClient(CLIENT_OPTIONS)
  const inbox = useMemo(() => {
    const dataset = settings.leadsDataset
    const store = new LeadStore(client.withConfig({ dataset, perspective: 'raw' }))
    return { settings, store, notes: new Notes(store.setNote.bind(store)) }
  }, [client, settings])

  useEffect(() => {
    const hasUnsaved = (): boolean => inbox.notes.hasUnsaved
    const warn = (event: Event): unknown => hasUnsaved() && event.preventDefault()
    addEventListener('beforeunload', warn)
    unsavedChecks.add(hasUnsaved)
    return () => {
      removeEventListener('beforeunload', warn)
      unsavedChecks.delete(hasUnsaved)
    }
  }, [inbox])

  return <InboxContext value={inbox}>{children}</InboxContext>
}

export function useInbox(): Inbox {
  return use(InboxContext)!
}

interface Live<Result> {
  /** The last result, which stays while the next one loads. */
  result?: Result
  /** False while `result` belongs to an earlier query. */
  isCurrent: boolean
  isFailing: boolean
}

export function useLive<Result>(query: string, params: object = {}): Live<Result> {
  const { store } = useInbox()
  const key = JSON.stringify([query, params])
  const [answer, setAnswer] = useState<{ key: string; result: Result }>()
  const [isFailing, setFailing] = useState(false)
  useEffect(() => {
    const [query, params] = JSON.parse(key)
    const subscription = store
      .observe<Result>(query, params, () => setFailing(true))
      .subscribe((result) => {
        setAnswer({ key, result })
        setFailing(false)
      })
    return () => subscription.unsubscribe()
  }, [store, key])
  return { result: answer?.result, isCurrent: answer?.key === key, isFailing }
}
