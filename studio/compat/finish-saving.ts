// For a writer who leaves a document before it is saved. Five seconds after a form closes, the
// Studio drops the document with its unsaved changes. This keeps it until they are saved.
// Test: tests/studio/outage.test.ts, "dropped connection".
import { useEffect, type ReactNode } from 'react'
import { first, switchMap, timer } from 'rxjs'
import { definePlugin, getPublishedId, useDocumentStore, type DocumentLayoutProps } from 'sanity'

/** The text editor reports its last keystrokes a moment after the form is gone. */
const LAST_KEYS_MILLISECONDS = 2000

function FinishSaving(props: DocumentLayoutProps): ReactNode {
  const { documentId, documentType } = props
  const { pair } = useDocumentStore()
  useEffect(() => {
    const id = getPublishedId(documentId)
    const isSaved = pair.consistencyStatus(id, documentType)
    // The Studio keeps saving a document for as long as its operations have a subscriber.
    const hold = pair.editOperations(id, documentType).subscribe()
    return () =>
      void timer(LAST_KEYS_MILLISECONDS)
        .pipe(
          switchMap(() => isSaved),
          first(Boolean),
        )
        .subscribe(() => hold.unsubscribe())
  }, [pair, documentId, documentType])
  return props.renderDefault(props)
}

export const finishSaving = definePlugin({
  name: 'finish-saving',
  document: { components: { unstable_layout: FinishSaving } },
})
