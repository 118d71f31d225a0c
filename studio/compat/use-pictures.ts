// For a writer who pastes or drops a picture. Sanity puts it at the very end of the text. This
// finds the intended place in the editor's markup, and inserts the picture there.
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

  return {
    onPasteCapture: (event) => {
      const { clipboardData } = event
      const target = event.target as Element
      const isInText = target.closest('[role="textbox"]') && !target.closest('[role="dialog"]')
      // Word and Excel copy a picture of the text along with the text.
      const isText =
        clipboardData.getData('text/html') && clipboardData.getData('text/plain').trim()
      if (readOnly || !isInText || isText || clipboardData.files.length === 0) return
      // The editor would paste the picture's HTML too, and lose the picture in doing so.
      event.preventDefault()
      event.stopPropagation()
      const place = placeOf(getSelection()?.focusNode)
      for (const file of clipboardData.files) add(file, place)
    },
    onDropCapture: ({ target }) => {
      dropPlace.current = placeOf(target as Node)
    },
    onSelectFile: ({ file }) => add(file, dropPlace.current ?? placeOf(null)),
  }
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
