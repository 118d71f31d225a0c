// Numbers a text's footnotes. Each is stored where its mark stands, so it moves with its sentence.
import type { Footnote, RichText } from '../sanity.types'
import { listOf } from '../content'
import { wordsOf } from './blocks'
import { plain } from '../text'

export interface NumberedFootnote extends Footnote {
  /** None if it is empty. */
  number?: number
  /** How often the same note was cited before. */
  repeats?: number
}

interface Annotated {
  content: RichText
  notes: RichText[]
}

/** Finds them in callouts and answers too. Notes that say the same share a number. */
export function withFootnoteNumbers(content: RichText | null | undefined): Annotated {
  const notes: RichText[] = []
  const cited = new Map<string, { number: number; repeats: number }>()

  function numbered(footnote: Footnote): NumberedFootnote {
    const note = listOf(footnote.content)
    if (!wordsOf(note)) return footnote
    const said = JSON.stringify(note, (field, value) =>
      field === '_key' || field === 'marks' ? undefined : plain(value) || value,
    )
    const earlier = cited.get(said)
    const citation = earlier
      ? { ...earlier, repeats: earlier.repeats + 1 }
      : { number: notes.push(note), repeats: 0 }
    cited.set(said, citation)
    return { ...footnote, ...citation }
  }

  function visit(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(visit)
    if (typeof value !== 'object' || !value) return value
    if ('_type' in value && value._type === 'footnote') return numbered(value as Footnote)
    return Object.fromEntries(Object.entries(value).map(([field, inner]) => [field, visit(inner)]))
  }

  return { content: visit(listOf(content)) as RichText, notes }
}
