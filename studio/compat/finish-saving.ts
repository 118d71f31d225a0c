import { useEffect, type ReactNode } from 'react'
import { first, switchMap, timer } from 'rxjs'
import { definePlugin, getPublishedId, useDocumentStore, type DocumentLayoutProps } from 'sanity'

/** The text editor hands over its last keys as it closes, a moment after the form is gone. */
const LAST_KEYS_MILLISECONDS = 2000

/** Five seconds after its form closes, the Studio drops a document with whatever is unsaved. */
function FinishSaving(props: DocumentLayoutProps): ReactNode {
  const { documentId, documentType } = props
  const { pair } = useDocumentStore()
  useEffect(() => {
    const id = getPublishedId(documentId)
    const isSaved = pair.consistencyStatus(id, documentType)
    // Whoever listens to the operations keeps the document and its autosave going.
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
