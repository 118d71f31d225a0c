import type { Editor } from '@portabletext/editor'
import { useToast } from '@sanity/ui'
import { useCallback, useRef, type ReactNode } from 'react'
import type { KeyedSegment, PortableTextInputProps, RenderInputCallback } from 'sanity'
import { embedBlockFor } from '@/model/rich-text/blocks'
import { useUploads } from '../../compat/use-uploads'
import { EditorFrame } from '../../compat/editor-frame'
import { EditorHandle } from '../../compat/editor-handle'
import { blocksFromHtml } from '../paste/html-blocks'
import { noticesFor } from '../paste/notices'

type OnPaste = NonNullable<PortableTextInputProps['onPaste']>

export function RichTextInput(props: PortableTextInputProps): ReactNode {
  const handle = useRef<Editor>(null)
  const { onSelectFile, ...fileEvents } = useUploads(handle, props.readOnly)
  const onPaste = usePaste({ textOnly: false })
  const onPasteInCallout = usePaste({ textOnly: true })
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

function usePaste({ textOnly }: { textOnly: boolean }): OnPaste {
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
      for (const notice of noticesFor(pasted)) {
        toast.push({ status: 'info', closable: true, duration: 15_000, ...notice })
      }
      return pasted.blocks.length > 0 || !mayUseText ? { insert: pasted.blocks } : undefined
    },
    [toast, textOnly],
  )
}
