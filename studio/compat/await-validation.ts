// For a writer who mends a mistake and presses Publish at once. Between two rounds of validation,
// Sanity gives the older round's result as the newest revision's, and refuses to publish. So a press
// during validation waits here until no further round has begun.
// Test: tests/studio/writing-text.test.ts, "mends a mistake".
import { useToast } from '@sanity/ui'
import { useEffect, useEffectEvent, useState } from 'react'
import { useValidationStatus, type DocumentActionComponent } from 'sanity'
import { MEND_FIRST } from '../writing/plain-words'

/** Longer than Sanity waits before it validates a change. */
const SETTLE_MILLISECONDS = 300

export function awaitValidation(useOriginal: DocumentActionComponent): DocumentActionComponent {
  const usePublish: DocumentActionComponent = (props) => {
    const { id, type, draft } = props
    const original = useOriginal(props)
    const { validation, isValidating, revision } = useValidationStatus(draft?._id ?? id, type, true)
    const draftRevision = draft?._rev
    const isBehind = Boolean(draft) && (isValidating || revision !== draftRevision)
    const [isWaiting, setWaiting] = useState(false)
    const { push } = useToast()

    const finish = useEffectEvent(() => {
      setWaiting(false)
      if (!draft) return
      if (!validation.some(({ level }) => level === 'error')) return original?.onHandle?.()
      push({ status: 'error', title: 'Not published yet', description: MEND_FIRST })
    })
    useEffect(() => {
      if (!isWaiting || isBehind) return
      const timer = setTimeout(finish, SETTLE_MILLISECONDS)
      return () => clearTimeout(timer)
    }, [isWaiting, isBehind, draftRevision])

    if (!original) return null
    if (isWaiting) return { ...original, label: 'Checking…', disabled: true }
    return isBehind ? { ...original, onHandle: () => setWaiting(true) } : original
  }
  usePublish.action = 'publish'
  return usePublish
}
