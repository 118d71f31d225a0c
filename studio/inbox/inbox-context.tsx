import { createContext, use, useEffect, useMemo, useState, type ReactNode } from 'react'
import { useClient } from 'sanity'
import { CLIENT_OPTIONS } from '@/schemas/client-options'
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

/** Around the whole Studio, so that a note goes on saving in another tool. It asks for nothing itself. */
export function InboxProvider({ settings, children }: Props): ReactNode {
  const client = useClient(CLIENT_OPTIONS)
  const inbox = useMemo(() => {
    const dataset = settings.leadsDataset
    const store = new LeadStore(client.withConfig({ dataset, perspective: 'raw' }))
    return { settings, store, notes: new Notes((id, note) => store.setNote(id, note)) }
  }, [client, settings])

  useEffect(() => {
    const warn = (event: Event): unknown => inbox.notes.hasUnsaved && event.preventDefault()
    addEventListener('beforeunload', warn)
    return () => removeEventListener('beforeunload', warn)
  }, [inbox])

  return <InboxContext value={inbox}>{children}</InboxContext>
}

export function useInbox(): Inbox {
  return use(InboxContext)!
}

interface Live<Result> {
  /** The last answer, which stays while the next is on its way. */
  result?: Result
  /** False while `result` answers an earlier question. */
  isCurrent: boolean
  isFailing: boolean
}

export function useLive<Result>(query: string, params: object = {}): Live<Result> {
  const { store } = useInbox()
  const question = JSON.stringify([query, params])
  const [answer, setAnswer] = useState<{ question: string; result: Result }>()
  const [isFailing, setFailing] = useState(false)
  useEffect(() => {
    const [query, params] = JSON.parse(question)
    const subscription = store
      .observe<Result>(query, params, () => setFailing(true))
      .subscribe((result) => {
        setAnswer({ question, result })
        setFailing(false)
      })
    return () => subscription.unsubscribe()
  }, [store, question])
  return { result: answer?.result, isCurrent: answer?.question === question, isFailing }
}
