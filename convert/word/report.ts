// Collects what was left out of a Word file or changed, each with the words near it.
import { describeChange, type ChangeKind } from '../changes'
import { around, descendants, wordsIn } from './xml'

const PLACE_LENGTH = 60

export class Report {
  private readonly lines = new Set<string>()
  private waiting: { kind: ChangeKind; paragraph?: Element; detail?: string }[] = []

  get notes(): string[] {
    return [...this.lines]
  }

  /** For what concerns the whole document. */
  note(text: string): void {
    this.lines.add(text)
  }

  /** Call it while the element is still in its paragraph. */
  change(kind: ChangeKind, element: Element, detail?: string): void {
    const paragraph = element.localName === 'p' ? element : around(element, 'p')
    this.waiting.push({ kind, paragraph, detail })
  }

  /**
   * Writes the lines for a part's changes. Call it once the part has lost its concealed text, so
   * that no line quotes any. Gives the words near each paragraph.
   */
  locate(root: Element): Map<Element | undefined, string> {
    const places = new Map<Element | undefined, string>()
    const paragraphs = descendants(root, 'p')
    // An empty paragraph is placed by the text before it, or else by the first text after it.
    let near = wordsIn(paragraphs.find(wordsIn))
    for (const paragraph of paragraphs) {
      const words = wordsIn(paragraph)
      if (/[\p{L}\p{N}]/u.test(words)) near = words
      places.set(paragraph, near.length > PLACE_LENGTH ? `${near.slice(0, PLACE_LENGTH)}…` : near)
    }
    for (const { kind, paragraph, detail } of this.waiting) {
      this.note(describeChange({ kind, detail, near: places.get(paragraph) }))
    }
    this.waiting = []
    return places
  }
}
