// Hands the editor, which only its plugins can reach, to the input around it.
import { useEditor, type Editor } from '@portabletext/editor'
import { createContext, use, useImperativeHandle, type ReactNode, type Ref } from 'react'
import type { PortableTextPluginsProps } from 'sanity'

export const EditorHandle = createContext<Ref<Editor>>(null)

export function PluginsWithHandle(props: PortableTextPluginsProps): ReactNode {
  const editor = useEditor()
  const handle = use(EditorHandle)
  // A callout's editor lies within the same input, and takes no pictures.
  const { blockObjects } = editor.getSnapshot().context.schema
  const takesPictures = blockObjects.some(({ name }) => name === 'image')
  useImperativeHandle(takesPictures ? handle : null, () => editor, [editor])
  return props.renderDefault(props)
}
