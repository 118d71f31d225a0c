// Gives each open form a WatchedDocument, which says who needs it and names its test. A text editor
// keeps keystrokes to itself for up to a second, and for as long as the form is locked, so it
// reports them separately.
import { useEditor, type Patch } from '@portabletext/editor'
import { createContext, use, useEffect, type ReactNode } from 'react'
import {
  definePlugin,
  getPublishedId,
  isKeySegment,
  useClient,
  useDocumentStore,
  useFormValue,
  type DocumentLayoutProps,
  type InputProps,
  type Path,
  type PortableTextPluginsProps,
} from 'sanity'
import { CLIENT_OPTIONS } from '@/model/sanity'
import { itemsOf, type Fields } from '../unsaved/edits'
import { LAST_KEYS_MILLISECONDS, WatchedDocument, watchedDocuments } from './watched-document'

export function useWatchedDocument(id: string, type: string): void {
  const store = useDocumentStore()
  const client = useClient(CLIENT_OPTIONS)
  useEffect(() => {
    const known = watchedDocuments.get(id)
    known?.hold()
    const watched = known ?? new WatchedDocument(id, type, store, client)
    return () => watched.release()
  }, [id, type, store, client])
}

function Layout(props: DocumentLayoutProps): ReactNode {
  useWatchedDocument(getPublishedId(props.documentId), props.documentType)
  return props.renderDefault(props)
}

const ListPath = createContext<Path>([])

function Input(props: InputProps): ReactNode {
  if (props.schemaType.jsonType !== 'array') return props.renderDefault(props)
  return <ListPath value={props.path}>{props.renderDefault(props)}</ListPath>
}

function Plugins(props: PortableTextPluginsProps): ReactNode {
  const editor = useEditor()
  const path = use(ListPath)
  const id = getPublishedId(String(useFormValue(['_id'])))
  useEffect(() => {
    const end = (): void => watchedDocuments.get(id)?.endTyping(editor)
    const withValue = (shown: Fields): Fields =>
      setAt(shown, path, editor.getSnapshot().context.value) as Fields
    // A long paste is thousands of patches, which are recorded together.
    const keys: string[] = []
    const record = (): void => {
      if (keys.length > 0) watchedDocuments.get(id)?.recordTyping(editor, withValue, keys.splice(0))
    }
    // Both events come while the editor is still working, so they are handled just afterwards.
    const typing = editor.on('patch', ({ patch }) => {
      keys.push(...keysChangedBy(patch, path))
      queueMicrotask(record)
    })
    const passing = editor.on('mutation', () => queueMicrotask(end))
    return () => {
      typing.unsubscribe()
      passing.unsubscribe()
      setTimeout(end, LAST_KEYS_MILLISECONDS)
    }
  }, [editor, id, path])
  return props.renderDefault(props)
}

/** The editor tidies every block that it loads, so only the patched ones count as edited. */
function keysChangedBy(patch: Patch, editorPath: Path): string[] {
  const [, item] = [...editorPath, ...patch.path]
  const key = item && isKeySegment(item) ? item._key : ''
  return [key, ...itemsOf('items' in patch && patch.items).map(({ _key }) => _key)]
}

function setAt(target: unknown, [segment, ...rest]: Path, value: unknown): unknown {
  if (segment === undefined) return value
  if (typeof segment === 'string') {
    const fields = (target ?? {}) as Fields
    return { ...fields, [segment]: setAt(fields[segment], rest, value) }
  }
  return itemsOf(target).map((item) =>
    isKeySegment(segment) && item._key === segment._key ? setAt(item, rest, value) : item,
  )
}

export const watchForms = definePlugin({
  name: 'watch-forms',
  document: { components: { unstable_layout: Layout } },
  form: { components: { input: Input, portableText: { plugins: Plugins } } },
})
