// Rewords Sanity's toasts after a writer schedules, unpublishes or reverts. Sanity's own say
// "published" for a scheduled article, and can show the title of the wrong version.
// Test: tests/studio/writing-publishing.test.ts, "schedules", "unpublishing" and "reverts".
import { useToast, type ToastContextValue, type ToastParams } from '@sanity/ui'
import { isValidElement, useEffect, useMemo, useRef, type Context, type ReactNode } from 'react'
import {
  definePlugin,
  getPublishedId,
  useDocumentStore,
  type DocumentLayoutProps,
  type PluginOptions,
  type SanityDocument,
} from 'sanity'

/** Each version as it was last seen, because an operation may already have removed it. */
export interface LastSeen {
  draft?: SanityDocument
  published?: SanityDocument
  /** The one that the form showed. */
  shown?: SanityDocument
}

/** Returns undefined to keep Sanity's toast, and null for none. */
type Reword = (operation: string, versions: LastSeen) => ToastParams | null | undefined

// Sanity UI does not export this context, but shares it between copies of itself under this symbol.
const ToastContext: Context<ToastContextValue> = Reflect.get(
  globalThis,
  Symbol.for('@sanity/ui/context/toast'),
)

export function rewordToasts(reword: Reword): PluginOptions {
  function Layout(props: DocumentLayoutProps): ReactNode {
    const { documentId, documentType } = props
    const { pair } = useDocumentStore()
    const seen = useRef<LastSeen>({})
    useEffect(() => {
      seen.current = {}
      const subscription = pair
        .editState(getPublishedId(documentId), documentType)
        .subscribe(({ draft, published }) => {
          seen.current = {
            draft: draft ?? seen.current.draft,
            published: published ?? seen.current.published,
            shown: draft ?? published ?? seen.current.shown,
          }
        })
      return () => subscription.unsubscribe()
    }, [pair, documentId, documentType])

    const toast = useToast()
    const reworded = useMemo(() => {
      const push = (original: ToastParams): string => {
        const operation = succeededOperation(original)
        const ours = operation ? reword(operation, seen.current) : undefined
        return ours === null ? '' : toast.push({ ...original, ...ours })
      }
      return { ...toast, push }
    }, [toast])
    return <ToastContext value={reworded}>{props.renderDefault(props)}</ToastContext>
  }
  return definePlugin({
    name: 'reword-toasts',
    document: { components: { unstable_layout: Layout } },
  })()
}

function succeededOperation({ title }: ToastParams): string | undefined {
  if (!isValidElement<{ i18nKey?: string; context?: string }>(title)) return undefined
  const { i18nKey, context } = title.props
  return i18nKey === 'panes.document-operation-results.operation-success' ? context : undefined
}
