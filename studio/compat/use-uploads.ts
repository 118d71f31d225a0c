// For a writer who pastes or drops a picture or a PDF. Sanity puts it at the very end of the text.
// This finds the intended place in the editor's markup, and inserts it there. It also says what
// to do with any other file, since a dropped Word file is seldom meant for readers to download.
// Test: tests/studio/writing-pictures.test.ts, "lands where it is pasted".
import type { Editor } from '@portabletext/editor'
import { useToast } from '@sanity/ui'
import { useRef, type ClipboardEvent, type DragEvent, type RefObject } from 'react'
import { useClient } from 'sanity'
import { CLIENT_OPTIONS } from '@/model/sanity'
import { reasonOf } from '../ui/parts'

interface Place {
  /** The block that the file was pasted or dropped on. */
  key?: string
  /** On an empty line the file goes above, so that the writer can go on below it. */
  placement: 'before' | 'after'
  /** Files are uploaded one at a time, to keep their order. */
  queue: Promise<void>
}

interface Uploads {
  onPasteCapture: (event: ClipboardEvent) => void
  onDropCapture: (event: DragEvent) => void
  /** Sanity calls this for each dropped file. */
  onSelectFile: (picked: { file: File }) => void
}

const FILE_ADVICE =
  'The text takes pictures (JPEG, PNG, WebP, GIF or SVG) and PDFs. To use a document’s words, open it and copy them. To offer another kind of file to readers, press File above the text.'
const INNER_TEXT_ADVICE = 'This box holds only text. Close it, and put the file above or below it.'

function assetKindOf({ type }: File): 'image' | 'file' | undefined {
  if (type === 'application/pdf') return 'file'
  return type.startsWith('image/') ? 'image' : undefined
}

export function useUploads(editor: RefObject<Editor | null>, readOnly?: boolean): Uploads {
  const client = useClient(CLIENT_OPTIONS)
  const toast = useToast()
  const dropPlace = useRef<Place>(undefined)

  const upload = async (file: File, place: Place): Promise<void> => {
    const id = Math.random().toString(36).slice(2)
    toast.push({ id, status: 'info', title: `Adding ${file.name}…`, duration: Infinity })
    const kind = assetKindOf(file) ?? 'file'
    const failure = await client.assets
      .upload(kind, file, { filename: file.name })
      .then(
        ({ _id }) =>
          editor.current
            ? insert(editor.current, kind, _id, place)
            : 'The text was closed first. Open it, and add the file again.',
        reasonOf,
      )
    toast.push(
      failure
        ? {
            id,
            status: 'error',
            closable: true,
            duration: 15_000,
            title: `${file.name} was not added`,
            description: failure,
          }
        : { id, status: 'success', title: `Added ${file.name}`, duration: 2000 },
    )
  }
  const add = (file: File, place: Place): void => {
    place.queue = place.queue.then(() => upload(file, place))
  }

  /** Gives the files that the text can hold, and tells the writer about the others. */
  const accepted = (files: FileList, target: Element): File[] => {
    const isInnerText = !!target.closest('[role="dialog"]')
    const fits = (file: File): boolean => !isInnerText && Boolean(assetKindOf(file))
    const others = [...files].filter((file) => !fits(file))
    if (others.length > 0) {
      toast.push({
        status: 'warning',
        closable: true,
        duration: 15_000,
        title: `${others.length === 1 ? `${others[0]!.name} was` : `${others.length} files were`} not added`,
        description: isInnerText ? INNER_TEXT_ADVICE : FILE_ADVICE,
      })
    }
    return [...files].filter(fits)
  }

  return {
    onPasteCapture: (event) => {
      const { clipboardData } = event
      const target = event.target as Element
      const isInText = target.closest('[role="textbox"]')
      // Word and Excel copy a picture of the text along with the text.
      const isText =
        clipboardData.getData('text/html') && clipboardData.getData('text/plain').trim()
      if (readOnly || !isInText || isText || clipboardData.files.length === 0) return
      // The editor would paste the picture's HTML too, and lose the picture in doing so.
      event.preventDefault()
      event.stopPropagation()
      const place = placeOf(getSelection()?.focusNode)
      for (const file of accepted(clipboardData.files, target)) add(file, place)
    },
    onDropCapture: (event) => {
      const target = droppedOn(event)
      dropPlace.current = placeOf(target)
      // A picture's or a file's own dialog has a field that takes dropped files.
      const isInField = target.closest('[role="dialog"]') && !target.closest('[role="textbox"]')
      if (readOnly || isInField) return
      const { files } = event.dataTransfer
      const kept = accepted(files, target)
      if (kept.length === files.length) return
      // Sanity shows its drop area until it sees a drop, so it gets one without the other files.
      event.preventDefault()
      event.stopPropagation()
      const dataTransfer = new DataTransfer()
      for (const file of kept) dataTransfer.items.add(file)
      const { clientX, clientY } = event
      const init = { bubbles: true, cancelable: true, clientX, clientY, dataTransfer }
      event.target.dispatchEvent(new globalThis.DragEvent('drop', init))
    },
    onSelectFile: ({ file }) => add(file, dropPlace.current ?? placeOf(null)),
  }
}

/** While a file is dragged, Sanity covers the text with a drop area, which gets the event. */
function droppedOn({ target, clientX, clientY }: DragEvent): Element {
  const dialog = (target as Element).closest('[role="dialog"]')
  const text = document
    .elementsFromPoint(clientX, clientY)
    .find((each) => each.closest('[role="textbox"]') && each.closest('[role="dialog"]') === dialog)
  return text ?? (target as Element)
}

function placeOf(node: Node | null | undefined): Place {
  const element = node instanceof Element ? node : node?.parentElement
  const block = element?.closest<HTMLElement>('[data-block-key]')
  const isEmptyLine =
    block?.dataset.blockType === 'text' && !block.querySelector('[data-slate-string]')
  return {
    key: block?.dataset.blockKey,
    placement: isEmptyLine ? 'before' : 'after',
    queue: Promise.resolve(),
  }
}

/** Uses the editor, because a change to the form's value would send the caret to the top. */
function insert(editor: Editor, _type: string, assetId: string, place: Place): undefined {
  const { value, keyGenerator } = editor.getSnapshot().context
  const anchor = value.find(({ _key }) => _key === place.key)
  const placement = anchor ? place.placement : 'after'
  const point = { path: [{ _key: (anchor ?? value.at(-1))!._key }], offset: 0 }
  const _key = keyGenerator()
  editor.send({
    type: 'insert.block',
    block: { _type, _key, asset: { _type: 'reference', _ref: assetId } },
    placement,
    at: { anchor: point, focus: point },
    select: 'none',
  })
  if (placement === 'after') Object.assign(place, { key: _key, placement })
}
