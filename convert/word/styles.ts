// A firm's template has styles of its own, based on Word's. Mammoth knows a style only by its name.
import { child, children, descendants, valueOf } from './xml'

/** What a paragraph is. `paragraphs.ts` has the HTML for each. */
export type Role = 'title' | `h${number}` | 'quote' | 'caption' | 'code' | 'contents'

const NAMES: [RegExp, Role][] = [
  [/^title$/, 'title'],
  [/^(toc \d|toc heading|contents (\d|heading)|table of figures)$/, 'contents'],
  [/^(intense quote|quote|quotations|block text|block quotation)$/, 'quote'],
  [/^((image |table )?caption)$/, 'caption'],
  [/^(html preformatted|preformatted text|source code|code( block)?)$/, 'code'],
]

export class Styles {
  /** What holds where no style says otherwise. Each has a `pPr` or an `rPr`, as a style does. */
  readonly defaults: Element[]
  private readonly byId: Map<string | undefined, Element>
  private readonly usualIds = new Map<string | undefined, string | undefined>()

  constructor(root: Element | undefined) {
    this.byId = new Map(descendants(root, 'style').map((each) => [valueOf(each, 'styleId'), each]))
    this.defaults = children(child(root, 'docDefaults'))
    for (const [id, style] of this.byId) {
      const isDefault = /^(1|true|on)$/.test(valueOf(style, 'default') ?? '')
      if (isDefault) this.usualIds.set(valueOf(style, 'type'), id)
    }
  }

  /** The id of the style that a paragraph or a table has if it names none. */
  usual(type: 'paragraph' | 'table'): string | undefined {
    return this.usualIds.get(type)
  }

  /** A setting of the style or, failing that, of those that it is based on. */
  setting(id: string | undefined, ...path: string[]): Element | undefined {
    return this.chain(id)
      .map((style) => child(style, ...path))
      .find(Boolean)
  }

  roleOf(paragraph: Element): Role | undefined {
    const id = valueOf(child(paragraph, 'pPr', 'pStyle'))
    const names = this.chain(id).map((style) => valueOf(child(style, 'name'))?.toLowerCase() ?? '')
    for (const name of names.length > 0 ? names : [id?.toLowerCase() ?? '']) {
      // A subtitle is often based on the title.
      if (name === 'subtitle') return undefined
      const level = /^heading ?(\d)$/.exec(name)?.[1]
      const role = level
        ? heading(Number(level))
        : NAMES.find(([pattern]) => pattern.test(name))?.[1]
      if (role) return role
    }
    // The outline counts from 0, and calls ordinary text 9.
    const outline = child(paragraph, 'pPr', 'outlineLvl') ?? this.setting(id, 'pPr', 'outlineLvl')
    const level = Number(valueOf(outline))
    return level < 9 ? heading(level + 1) : undefined
  }

  /** The style, and those that it is based on. */
  chain(id: string | undefined): Element[] {
    const styles: Element[] = []
    let style = id && this.byId.get(id)
    while (style && !styles.includes(style)) {
      styles.push(style)
      style = this.byId.get(valueOf(child(style, 'basedOn')) ?? '')
    }
    return styles
  }
}

const heading = (level: number): Role => `h${Math.min(6, Math.max(1, level))}`
