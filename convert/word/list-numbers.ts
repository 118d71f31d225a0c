// The numbers that Word shows. Mammoth would start each list at 1, and again after any paragraph.
import type { Styles } from './styles'
import { child, children, descendants, valueOf } from './xml'

export interface ListPlace {
  level: number
  /** None for a bullet. */
  number?: number
  /** As Word shows it, such as "2.1" or "(b)". */
  label: string
}

const LEVELS = 9
const ROMAN_DIGITS = ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix']

function written(number: number, format = ''): string {
  const letters = format.endsWith('Letter')
    ? String.fromCharCode(97 + ((number - 1) % 26))
    : format.endsWith('Roman') && number > 0 && number < 40
      ? 'x'.repeat(number / 10) + ROMAN_DIGITS[number % 10]
      : String(number)
  return format.startsWith('upper') ? letters.toUpperCase() : letters
}

/** Is given a document's paragraphs in order. */
export class Numbers {
  private readonly lists: Map<string | undefined, Element>
  private readonly designs: Map<string | undefined, Element>
  /**
   * Lists that share a numbering definition continue each other's count, unless one says where it
   * starts.
   */
  private readonly counts = new Map<Element, (number | undefined)[]>()
  private readonly restarted = new Set<Element>()

  constructor(
    root: Element | undefined,
    private readonly styles: Styles,
  ) {
    const byId = (name: string): Map<string | undefined, Element> =>
      new Map(descendants(root, name).map((each) => [valueOf(each, `${name}Id`), each]))
    this.lists = byId('num')
    this.designs = byId('abstractNum')
  }

  placeOf(paragraph: Element): ListPlace | undefined {
    const style = valueOf(child(paragraph, 'pPr', 'pStyle'))
    const setting = (name: string): string | undefined =>
      valueOf(
        child(paragraph, 'pPr', 'numPr', name) ?? this.styles.setting(style, 'pPr', 'numPr', name),
      )
    const list = this.lists.get(setting('numId') ?? '')
    const design = list && this.designOf(list)
    if (!design) return undefined
    const level = Math.min(LEVELS - 1, Math.max(0, parseInt(setting('ilvl') ?? '') || 0))
    const atLevel = (parent: Element, name: string, at: number): Element | undefined =>
      children(parent).find((each) => each.localName === name && valueOf(each, 'ilvl') === `${at}`)
    const look = (at: number, name: string): string | undefined =>
      valueOf(
        child(child(atLevel(list, 'lvlOverride', at), 'lvl') ?? atLevel(design, 'lvl', at), name),
      )
    const startOf = (at: number): number => Number(look(at, 'start') ?? 1) || 0

    const counts = this.counts.get(design)?.slice(0, level + 1) ?? []
    const restart = child(atLevel(list, 'lvlOverride', level), 'startOverride')
    const last = counts[level]
    if (restart && (last === undefined || !this.restarted.has(restart))) {
      counts[level] = Number(valueOf(restart)) || 0
      this.restarted.add(restart)
    } else counts[level] = last === undefined ? startOf(level) : last + 1
    this.counts.set(design, counts)

    const format = look(level, 'numFmt')
    // Some programs indent an item's further paragraphs as items with a blank bullet.
    if (format === 'none' || look(level, 'lvlText') === ' ') return undefined
    if (format === 'bullet') return { level, label: '' }
    const label = (look(level, 'lvlText') ?? '').replace(/%([1-9])/g, (_, digit) =>
      written(counts[digit - 1] ?? startOf(digit - 1), look(digit - 1, 'numFmt')),
    )
    return { level, number: counts[level], label }
  }

  /**
   * Finds a list's numbering definition. It may only name a list style, whose own list has the real
   * definition.
   */
  private designOf(list: Element): Element | undefined {
    const of = (list?: Element): Element | undefined =>
      this.designs.get(valueOf(child(list, 'abstractNumId')) ?? '')
    const style = valueOf(child(of(list), 'numStyleLink'))
    const id = style && valueOf(this.styles.setting(style, 'pPr', 'numPr', 'numId'))
    return of(id ? this.lists.get(id) : list)
  }
}
