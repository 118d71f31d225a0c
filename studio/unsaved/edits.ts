// Records what a writer has changed and the store has not confirmed. A document is compared in
// parts: each item of a list, such as a paragraph, is a part, and so is every other field.
import { dequal } from 'dequal'
import { keepsTypedText } from './typed-text'

export type Fields = Record<string, unknown>

export interface Part {
  field: string
  /** The key of a list's item. */
  key?: string
}

export interface Edit extends Part {
  /** The key of the item that comes before this one. */
  previousKey?: string
  /** Each value that the part has had in this tab, starting with the one before the edit. */
  seen: unknown[]
  /** The writer's version. It is undefined if they removed the part. */
  mine: unknown
}

export interface Item {
  _key: string
}

export function itemsOf(value: unknown): Item[] {
  return Array.isArray(value) ? value.filter((item) => item?._key) : []
}

export function valueOf(document: Fields, { field, key }: Part): unknown {
  return key ? itemsOf(document[field]).find(({ _key }) => _key === key) : document[field]
}

/** True if nobody else has changed the part that was edited. */
export function isUntouched(document: Fields, edit: Edit): boolean {
  const value = valueOf(document, edit)
  // Edits outlast a reload as JSON, where a part that did not exist yet is null.
  return edit.seen.some((seen) => dequal(seen ?? null, value ?? null))
}

/** True if the document has the writer's version, or else all the words that they typed. */
export function isInDocument(document: Fields, edit: Edit): boolean {
  if (dequal(valueOf(document, edit), edit.mine)) return true
  return keepsTypedText(document[edit.field], edit) ?? false
}

export class Edits {
  private readonly latest = new Map<string, Edit>()
  /** Edits whose words disappeared when someone else changed the same part. */
  private readonly overwritten: Edit[] = []

  get all(): Edit[] {
    return [...this.overwritten, ...this.latest.values()]
  }

  /** Records a change by the writer. If `keys` is given, other items of a list are ignored. */
  record(before: Fields, after: Fields, keys?: string[]): void {
    for (const part of changedParts(before, after)) {
      if (keys && !keys.includes(part.key ?? '')) continue
      const id = `${part.field}/${part.key}`
      const earlier = this.latest.get(id)
      const [base, mine] = [valueOf(before, part), valueOf(after, part)]
      const isShared = earlier && !isUntouched(before, earlier)
      const isLost = isShared && keepsTypedText(after[part.field], earlier) === false
      if (isLost) this.overwritten.push(earlier)
      const edit = earlier && !isLost ? earlier : { ...part, seen: [base] }
      const seen = isShared && !isLost ? [...edit.seen, base, mine] : [...edit.seen, mine]
      this.latest.set(id, { ...edit, seen, mine })
    }
  }

  /** The edits with typed words that this document does not have in their place. */
  missingFrom(document: Fields): Edit[] {
    return this.all.filter(
      (edit) =>
        !dequal(valueOf(document, edit), edit.mine) &&
        keepsTypedText(document[edit.field], edit) === false,
    )
  }
}

function changedParts(before: Fields, after: Fields): (Part & { previousKey?: string })[] {
  return Object.keys({ ...before, ...after })
    .filter((field) => !field.startsWith('_') && !dequal(before[field], after[field]))
    .flatMap((field) => {
      const [old, now] = [before, after].map(
        (document) => new Map(itemsOf(document[field]).map((item) => [item._key, item])),
      ) as [Map<string, Item>, Map<string, Item>]
      if (old.size + now.size === 0) return [{ field }]
      return [...new Set([...now.keys(), ...old.keys()])]
        .map((key, index, keys) => ({ field, key, previousKey: keys[index - 1] }))
        .filter(({ key }) => !dequal(old.get(key), now.get(key)))
    })
}
