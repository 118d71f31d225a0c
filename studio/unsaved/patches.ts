// Turns edits that were not saved into patches for the document as it is now.
import { newKey } from '../writing/new-key'
import { isUntouched, itemsOf, valueOf, type Edit, type Fields, type Item } from './edits'
import { textOf } from './typed-text'

type Patch = Record<string, unknown>

const pathOf = (field: string, key?: string): string => (key ? `${field}[_key=="${key}"]` : field)

/**
 * The edits that can be applied again without undoing anyone's work. The edits of one field are
 * applied all or none, because splitting or joining paragraphs changes two items.
 */
export function safeEdits(document: Fields, edits: Edit[]): Edit[] {
  const hasItsPlace = ({ field, key, previousKey, mine }: Edit): boolean =>
    !previousKey ||
    !mine ||
    [key, previousKey].some((each) => valueOf(document, { field, key: each })) ||
    edits.some((other) => other.field === field && other.key === previousKey && other.mine)
  const blocked = edits.filter((edit) => !isUntouched(document, edit) || !hasItsPlace(edit))
  return edits.filter(({ field }) => !blocked.some((edit) => edit.field === field))
}

/** Gives each part the writer's version. Removals come last, since an insert may refer to one. */
export function replacing(document: Fields, edits: Edit[]): Patch[] {
  const written = edits.filter(({ mine }) => mine !== undefined)
  const removed = edits.filter(({ mine }) => mine === undefined)
  return [
    ...written.flatMap((edit) =>
      !edit.key || valueOf(document, edit)
        ? [{ set: { [pathOf(edit.field, edit.key)]: edit.mine } }]
        : inserting(edit.field, edit.mine, edit.previousKey),
    ),
    ...removed.map(({ field, key }) => ({ unset: [pathOf(field, key)] })),
  ]
}

/**
 * Adds the writer's version of an item below the stored one, or else as near as can be told. It also
 * gives the edits that still wait, which keep their typed order whichever is added next.
 */
export function adding(
  document: Fields,
  edit: Edit,
  others: Edit[] = [],
): { patches: Patch[]; waiting: Edit[] } {
  const { field, key } = edit
  const items = itemsOf(document[field])
  const keys = items.map(({ _key }) => _key)
  if (keys.includes(key!)) {
    const copy = { ...(edit.mine as Item), _key: newKey() }
    const waiting = others.map((other) =>
      other.field === field && other.previousKey === key
        ? { ...other, previousKey: copy._key }
        : other,
    )
    return { patches: inserting(field, copy, lastPieceOf(items, edit)), waiting }
  }
  const placeAfter = (previousKey: string | undefined, rest: Edit[]): string | undefined => {
    if (!previousKey || keys.includes(previousKey)) return previousKey
    const before = rest.find((other) => other.field === field && other.key === previousKey)
    if (!before) return keys.at(-1)
    return placeAfter(
      before.previousKey,
      rest.filter((other) => other !== before),
    )
  }
  return {
    patches: inserting(field, edit.mine, placeAfter(edit.previousKey, others)),
    waiting: others,
  }
}

/** The key of the edited item, or of its last piece if a colleague has split it. */
function lastPieceOf(items: Item[], { key, seen }: Edit): string | undefined {
  const textAt = (index: number): string => textOf(items[index]).trim()
  let last = items.findIndex(({ _key }) => _key === key)
  while (textAt(last + 1) && textOf(seen[0]).includes(textAt(last + 1))) last++
  return items[last]?._key
}

function inserting(field: string, item: unknown, previousKey?: string): Patch[] {
  const place = previousKey ? { after: pathOf(field, previousKey) } : { before: `${field}[0]` }
  return [{ setIfMissing: { [field]: [] } }, { insert: { ...place, items: [item] } }]
}
