import type { Editor } from '@portabletext/editor'
import { useToast } from '@sanity/ui'
import { useCallback, useRef, type ReactNode } from 'react'
import type { KeyedSegment, PortableTextInputProps } from 'sanity'
import { embedBlockFor } from '@/model/blocks'
import { usePictures } from '../../compat/use-pictures'
import { EditorFrame } from '../../compat/editor-frame'
import { EditorHandle } from '../../compat/editor-handle'
import { blocksFromHtml } from '../paste/html-blocks'

type OnPaste = NonNullable<PortableTextInputProps['onPaste']>

export function RichTextInput(props: PortableTextInputProps): ReactNode {
  const toast = useToast()
  const handle = useRef<Editor>(null)
  const { onSelectFile, ...pictureEvents } = usePictures(handle, props.readOnly)
  const onPaste = useCallback<OnPaste>(
    ({ event: { clipboardData }, path: [segment], value }) => {
      // Text that was copied in the editor itself needs no conversion.
      if (clipboardData.types.some((type) => type.endsWith('portable-text'))) return undefined

      const line = value?.find(({ _key }) => _key === (segment as KeyedSegment | undefined)?._key)
      const isEmptyLine =
        Array.isArray(line?.children) && line.children.every(({ text }) => !text?.trim())
      const text = clipboardData.getData('text/plain')
      const embed = isEmptyLine && embedBlockFor(text)
      if (embed) return { insert: [embed] }

      const html = clipboardData.getData('text/html')
      // Sanity links selected words to a pasted address.
      if (!html || /^\s*(https?:\S+\s*)?$/.test(text)) return undefined
      const { blocks, pictures } = blocksFromHtml(html, text)
      if (pictures > 0) {
        toast.push({
          status: 'info',
          closable: true,
          duration: 15_000,
          title: `${pictures === 1 ? 'A picture was' : `${pictures} pictures were`} left out`,
          description: 'Copy and paste each picture by itself, or drag its file into the text.',
        })
      }
      return blocks.length > 0 ? { insert: blocks } : undefined
    },
    [toast],
  )
  const editor: PortableTextInputProps = { ...props, onPaste, onSelectFile }
  return (
    <EditorFrame {...pictureEvents}>
      <EditorHandle value={handle}>
        {props.renderDefault(editor as Parameters<typeof props.renderDefault>[0])}
      </EditorHandle>
    </EditorFrame>
  )
}
