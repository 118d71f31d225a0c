// Keeps edits that could not be saved in the tab's session storage, so that they outlive a reload.
// connection.ts says who needs it and names its test.
import { BehaviorSubject } from 'rxjs'
import type { Edit } from '../unsaved/edits'

export interface SetAside {
  /** The document's published id. */
  id: string
  type: string
  edits: Edit[]
  /** Whether the edits that clash with nothing may be made again without asking. */
  mayRepeat: boolean
}

const KEY = 'unsaved-edits'

export const setAsideEdits = new BehaviorSubject<SetAside[]>([])

let owner: string | undefined

/** Drops anything that another person has left in this tab. */
export function loadSetAside(userId: string | undefined): void {
  owner = userId
  const stored = JSON.parse(sessionStorage.getItem(KEY) ?? 'null')
  store(stored && stored.owner === owner ? stored.documents : [])
}

export function setAside(document: SetAside): void {
  if (document.edits.length > 0) store([...setAsideEdits.value, document])
}

/** Keeps only these edits of a document. From then on, the writer decides about them. */
export function keepAside(document: SetAside, edits: Edit[]): void {
  store(
    setAsideEdits.value
      .map((each) => (each === document ? { ...each, edits, mayRepeat: false } : each))
      .filter((each) => each.edits.length > 0),
  )
}

export function clearSetAside(): void {
  store([])
}

function store(documents: SetAside[]): void {
  if (documents.length === 0) sessionStorage.removeItem(KEY)
  else sessionStorage.setItem(KEY, JSON.stringify({ owner, documents }))
  setAsideEdits.next(documents)
}
