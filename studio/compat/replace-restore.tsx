// For a writer who reverts to an earlier version, or restores a deleted document from its form.
// Sanity means to drop references to deleted documents, but asks with `defined(*[…]._id)`, which is
// true even of an empty list, so the store refuses the draft. This routes both buttons to our code.
// Test: tests/studio/writing-publishing.test.ts, "reverts".
import { useEffect, type ReactNode } from 'react'
import { defer } from 'rxjs'
import {
  definePlugin,
  useHistoryStore,
  type DocumentLayoutProps,
  type HistoryStore,
  type PluginOptions,
} from 'sanity'

/** `revision` is a transaction's id, or `lastRevision` for the version that was deleted. */
export type Restore = (publishedId: string, revision: string) => Promise<void>

export function replaceRestore(useRestore: () => Restore): PluginOptions {
  function Layout(props: DocumentLayoutProps): ReactNode {
    const store = useHistoryStore()
    const ours = useRestore()
    useEffect(() => {
      const restore: HistoryStore['restore'] = (id, _, revision) => defer(() => ours(id, revision))
      Object.assign(store, { restore })
    }, [store, ours])
    return props.renderDefault(props)
  }
  return definePlugin({
    name: 'replace-restore',
    document: { components: { unstable_layout: Layout } },
  })()
}
