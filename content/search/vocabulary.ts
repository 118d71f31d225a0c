import SearchableMap from 'minisearch/SearchableMap'
import { isStopTerm, type Word } from './words'

/** Only these are corrected: a number or a name such as "C#" that is nearly right is wrong. */
const ORDINARY_WORD = /^\p{L}{2,40}$/u

/** The words of the articles as they are written, to suggest what a visitor may have meant. */
export class Vocabulary {
  private readonly uses = new SearchableMap<number>()

  add(words: Word[]): void {
    for (const { text, joined } of new Set(words)) {
      if (ORDINARY_WORD.test(text) && !isStopTerm(joined))
        this.uses.update(text, (count = 0) => count + 1)
    }
  }

  /** The likeliest first. Some may be from articles that have since been changed or removed. */
  suggestions(typed: string, mayBeUnfinished: boolean): string[] {
    if (!ORDINARY_WORD.test(typed)) return []
    const completions = mayBeUnfinished ? [...this.uses.atPrefix(typed).keys()] : []
    // One edit turns most short words into another word, as with "cats" and "cuts".
    const edits = typed.length < 5 ? 0 : typed.length < 9 ? 1 : 2
    const near = (distance: number): string[] =>
      [...this.uses.fuzzyGet(typed, distance).keys()].filter((word) => word[0] === typed[0])
    return [completions, this.swapped(typed), near(Math.min(edits, 1)), near(edits)].flatMap(
      (words) => words.sort((a, b) => (this.uses.get(b) ?? 0) - (this.uses.get(a) ?? 0)),
    )
  }

  /**
   * Variants with two neighboring letters swapped. That is one typing mistake, but counts as two
   * edits.
   */
  private swapped(typed: string): string[] {
    if (typed.length < 4) return []
    return Array.from(
      { length: typed.length - 1 },
      (_, at) => typed.slice(0, at) + typed[at + 1] + typed[at] + typed.slice(at + 2),
    ).filter((word) => this.uses.has(word))
  }
}
