// Sanity gives the text editor only to its plugins. This plugin passes it to the input around it,
// for use-uploads.ts, which says who needs it and names its test.
import { useEditor, type Editor } from '@portabletext/editor'
import { createContext, use, useImperativeHandle, type ReactNode, type Ref } from 'react'
import type { PortableTextPluginsProps } from 'sanity'
import { ListNumbering } from './list-numbering'

export const EditorHandle = createContext<Ref<Editor>>(null)

export function PluginsWithHandle(props: PortableTextPluginsProps): ReactNode {
  const editor = useEditor()
  const handle = use(EditorHandle)
  // A callout's editor is nested in the same input, and must not replace the article's editor.
  const { blockObjects } = editor.getSnapshot().context.schema
  const takesPictures = blockObjects.some(({ name }) => name === 'image')
  useImperativeHandle(takesPictures ? handle : null, () => editor, [editor])
  return (
    <>
      {props.renderDefault(props)}
      <ListNumbering />
    </>
  )
}
