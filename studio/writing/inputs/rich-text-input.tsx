import type { Editor } from '@portabletext/editor'
import { useToast } from '@sanity/ui'
import { useCallback, useRef, type ReactNode, type RefObject } from 'react'
import type { KeyedSegment, PortableTextInputProps, RenderInputCallback } from 'sanity'
import { embedBlockFor } from '@/model/rich-text/blocks'
import { useUploads } from '../../compat/use-uploads'
import { EditorFrame } from '../../compat/editor-frame'
import { EditorHandle } from '../../compat/editor-handle'
import { blocksFromHtml } from '../paste/html-blocks'
import { noticesFor } from '../paste/notices'
import type { Block } from '@/convert/types'
import { isMarkdown, pasteUndoably } from '../paste/markdown'

type OnPaste = NonNullable<PortableTextInputProps['onPaste']>

export function RichTextInput(props: PortableTextInputProps): ReactNode {
  const handle = useRef<Editor>(null)
  const { onSelectFile, ...fileEvents } = useUploads(handle, props.readOnly)
  const onPaste = usePaste(handle)
  const onPasteInCallout = usePaste()
  const renderDefaultInput = props.renderInput
  // A callout has an editor of its own.
  const renderInput = useCallback<RenderInputCallback>(
    (input) => {
      const { schemaType } = input
      const isEditor = schemaType.jsonType === 'array' && schemaType.of[0]?.name === 'block'
      return renderDefaultInput({ ...input, ...(isEditor && { onPaste: onPasteInCallout }) })
    },
    [renderDefaultInput, onPasteInCallout],
  )
  const editor: PortableTextInputProps = { ...props, onPaste, onSelectFile, renderInput }
  return (
    <EditorFrame {...fileEvents}>
      <EditorHandle value={handle}>
        {props.renderDefault(editor as Parameters<typeof props.renderDefault>[0])}
      </EditorHandle>
    </EditorFrame>
  )
}

/** Without `editor` it pastes into a callout, which holds only text. */
function usePaste(editor?: RefObject<Editor | null>): OnPaste {
  const textOnly = !editor
  const toast = useToast()
  return useCallback<OnPaste>(
    ({ event: { clipboardData }, path: [segment], value }) => {
      // Text that was copied in the editor itself needs no conversion.
      if (clipboardData.types.some((type) => type.endsWith('portable-text'))) return undefined

      const line = value?.find(({ _key }) => _key === (segment as KeyedSegment | undefined)?._key)
      const isEmptyLine =
        Array.isArray(line?.children) && line.children.every(({ text }) => !text?.trim())
      const text = clipboardData.getData('text/plain')
      const html = clipboardData.getData('text/html')
      const pasted = blocksFromHtml(html, text, textOnly)
      // The plain text has all the words, so it is used only if none of them was concealed.
      const mayUseText = !pasted.conceals && !pasted.refusal
      const embed = mayUseText && !textOnly && isEmptyLine && embedBlockFor(text)
      if (embed) return { insert: [embed] }

      // Sanity links selected words to a pasted URL.
      if (mayUseText && /^\s*(https?:\S+\s*)?$/.test(text)) return undefined
      const tell = (notice: { title: string; description: string }): unknown =>
        toast.push({ status: 'info', closable: true, duration: 15_000, ...notice })
      if (mayUseText && editor?.current && isMarkdown(text, html)) {
        // The parser is large, so it loads only now. If it cannot, the plain text is pasted.
        const asMarkdown = async (): Promise<{ insert: Block[] }> => {
          const read = (await import('@/convert/markdown')).readPastedMarkdown(text)
          const converted = blocksFromHtml(read.html, '')
          if (converted.blocks.length === 0) return { insert: pasted.blocks }
          pasteUndoably(editor.current!, converted.blocks, text)
          const description = [
            'Undo gives the plain text.',
            ...read.notes.map(({ message }) => message),
          ].join(' ')
          for (const notice of [
            { title: 'Pasted as Markdown', description },
            ...noticesFor(converted),
          ])
            tell(notice)
          return { insert: [] }
        }
        return asMarkdown().catch(() => ({ insert: pasted.blocks }))
      }
      noticesFor(pasted).forEach(tell)
      return pasted.blocks.length > 0 || !mayUseText ? { insert: pasted.blocks } : undefined
    },
    [toast, textOnly, editor],
  )
}
