// For a writer who pastes or drops a picture. Sanity puts it at the very end of the text. This
// finds the intended place in the editor's markup, and inserts the picture there. It also says
// what to do with a file that the text cannot hold, which Sanity does not.
// Test: tests/studio/writing-pictures.test.ts, "lands where it is pasted".
import type { Editor } from '@portabletext/editor'
import { useToast } from '@sanity/ui'
import { useRef, type ClipboardEvent, type DragEvent, type RefObject } from 'react'
import { useClient } from 'sanity'
import { CLIENT_OPTIONS } from '@/model/sanity'
import { reasonOf } from '../ui/parts'

interface Place {
  /** The block that the picture was pasted or dropped on. */
  key?: string
  /** On an empty line the picture goes above, so that the writer can go on below it. */
  placement: 'before' | 'after'
  /** Files are uploaded one at a time, to keep their order. */
  queue: Promise<void>
}

interface Pictures {
  onPasteCapture: (event: ClipboardEvent) => void
  onDropCapture: (event: DragEvent) => void
  /** Sanity calls this for each dropped picture. */
  onSelectFile: (picked: { file: File }) => void
}

const FILE_ADVICE =
  'The text takes only pictures: JPEG, PNG, WebP, GIF or SVG. To use a document’s words, open it and copy them. To offer a file to readers, share it from your online storage and link to it.'
const CALLOUT_ADVICE = 'A callout holds only text. Close it, and put a picture above or below it.'

export function usePictures(editor: RefObject<Editor | null>, readOnly?: boolean): Pictures {
  const client = useClient(CLIENT_OPTIONS)
  const toast = useToast()
  const dropPlace = useRef<Place>(undefined)

  const upload = async (file: File, place: Place): Promise<void> => {
    const id = Math.random().toString(36).slice(2)
    toast.push({ id, status: 'info', title: `Adding ${file.name}…`, duration: Infinity })
    const failure = await client.assets
      .upload('image', file, { filename: file.name })
      .then(
        ({ _id }) =>
          editor.current
            ? insertPicture(editor.current, _id, place)
            : 'The text was closed first. Open it, and press Picture, then “Reuse a picture”.',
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
    const isInCallout = !!target.closest('[role="dialog"]')
    const fits = ({ type }: File): boolean => !isInCallout && type.startsWith('image/')
    const others = [...files].filter((file) => !fits(file))
    if (others.length > 0) {
      toast.push({
        status: 'warning',
        closable: true,
        duration: 15_000,
        title: `${others.length === 1 ? `${others[0]!.name} was` : `${others.length} files were`} not added`,
        description: isInCallout ? CALLOUT_ADVICE : FILE_ADVICE,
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
      // A picture's own dialog has a field that takes dropped files.
      const isInField = target.closest('[role="dialog"]') && !target.closest('[role="textbox"]')
      if (readOnly || isInField) return
      const { files } = event.dataTransfer
      const pictures = accepted(files, target)
      if (pictures.length === files.length) return
      // Sanity shows its drop area until it sees a drop, so it gets one without the other files.
      event.preventDefault()
      event.stopPropagation()
      const dataTransfer = new DataTransfer()
      for (const picture of pictures) dataTransfer.items.add(picture)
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
function insertPicture(editor: Editor, assetId: string, place: Place): undefined {
  const { value, keyGenerator } = editor.getSnapshot().context
  const anchor = value.find(({ _key }) => _key === place.key)
  const placement = anchor ? place.placement : 'after'
  const point = { path: [{ _key: (anchor ?? value.at(-1))!._key }], offset: 0 }
  const _key = keyGenerator()
  editor.send({
    type: 'insert.block',
    block: { _type: 'image', _key, asset: { _type: 'reference', _ref: assetId } },
    placement,
    at: { anchor: point, focus: point },
    select: 'none',
  })
  if (placement === 'after') Object.assign(place, { key: _key, placement })
}
