// What the parts of the converter share while one page is read.
import type { ChangeKind } from '../changes'
import type { Block, Fields, LinkTarget, SourceHooks } from '../types'
import type { Concealed } from './concealed'
import type { Footnotes } from './footnotes'
import type { Format } from './format'
import type { Style } from './styles'

export interface Span extends Block {
  /** A footnote has `content` in place of these two. */
  text?: string
  marks?: string[]
  content?: Block[]
}

export interface LinkMark extends Block {
  href?: string
  article?: Fields
  section?: string
}

export interface TextBlock extends Block {
  _type: 'block'
  style: string
  children: Span[]
  markDefs: LinkMark[]
  listItem?: string
  level?: number
  /** The item's number in the source, until `withNumbering` takes it. */
  number?: number
}

export interface Reading {
  source: SourceHooks
  styleOf: (element: Element) => Style
  isPaste: boolean
  concealed: Concealed
  footnotes: Footnotes
  /** Elements that are read apart from the text around them, or not at all. */
  skipped: Set<Element>
  /** The element that each heading came from, by the block's key. */
  headings: Map<string, Element>
  /** Where only text and pictures fit, all else becomes paragraphs. */
  textOnly: boolean
  /** The blocks of what is inside an element. */
  read: (root: Element, format: Format, textOnly: boolean) => Block[]
  targetOf: (address: string, element: Element) => LinkTarget | undefined
  newKey: () => string
  keyed: <T extends Fields>(type: string, fields: T) => Block & T
  note: (kind: ChangeKind, element: Element, detail?: string, near?: string) => void
}

export const isText = (block: Block): block is TextBlock => block._type === 'block'

/** Weak, so that the target can be a draft, and can be deleted. */
export const referenceTo = (id: string): Fields => ({ _type: 'reference', _ref: id, _weak: true })
