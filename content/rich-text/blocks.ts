import { blockTypes } from '@/model/rich-text/blocks'
import { levelOf, ListCounter, NUMBERING } from '@/model/rich-text/list-numbers'
import { plainTextOf } from '@/model/rich-text/plain-text'
import { sectionNamer } from '@/model/rich-text/section-ids'
import { listOf } from '../content'
import type { RichText } from '../sanity.types'
import { plain, snippetOf } from '../text'

export type Block = RichText[number]
type TextBlock = Extract<Block, { _type: 'block' }>
type Child = NonNullable<TextBlock['children']>[number]
type Span = Extract<Child, { _type: 'span' }>

export interface Numbered {
  number?: number
  /** Whether a `numbering` block gave the item its number. */
  isRenumbered?: boolean
}

export interface Heading {
  key: string
  id: string
  text: string
  level: number
}

const WORDS_A_MINUTE = 220

/** The blocks that have something to show, in a shape that is safe to render. */
export function blocksOf(content: RichText | null | undefined): (Block & Numbered)[] {
  const counter = new ListCounter()
  let isRenumbered = false
  return tidied(content).flatMap((block) => {
    const number = counter.count(block)
    if (block._type === NUMBERING) {
      isRenumbered = true
      return []
    }
    if (number === undefined) return [block]
    const item = { ...block, number, isRenumbered }
    isRenumbered = false
    return [item]
  })
}

/** The first words of its paragraphs, as a teaser. */
export function openingOf(content: RichText | null | undefined): string {
  const paragraphs = tidied(content).flatMap((block) =>
    block._type === 'block' && !/^h\d/.test(block.style ?? '') ? [sentencesOf(block)] : [],
  )
  return snippetOf(undefined, paragraphs.join(' '))
}

function tidied(content: RichText | null | undefined): Block[] {
  return listOf(content).flatMap((block, at): Block[] => {
    if (typeof block._type !== 'string') return []
    const _key = `block-${at}`
    if (block._type !== 'block') return [{ ...block, _key }]
    const children = listOf(block.children).flatMap((child): Child[] => {
      if (child._type === 'footnote') return [child]
      return typeof child.text === 'string'
        ? [{ ...child, _type: 'span', marks: listOf(child.marks) }]
        : []
    })
    const level = levelOf(block)
    const tidy = { ...block, _key, children, level, markDefs: listOf(block.markDefs) }
    return children.some((child) => !isSpan(child) || plain(child.text)) ? [tidy] : []
  })
}

const isSpan = (child: Child): child is Span => child._type === 'span'

/** Without footnotes and struck text. */
const sentencesOf = ({ children }: TextBlock): string =>
  plain(plainTextOf(listOf(children).filter(isSpan)))

function textOf(block: Block): string {
  if (block._type === 'block') {
    const notes = listOf(block.children).flatMap((child) =>
      isSpan(child) ? [] : wordsOf(child.content),
    )
    return [sentencesOf(block), ...notes].join(' ')
  }
  const fields = blockTypes.get(block._type)?.textFields ?? []
  return fields.flatMap((field) => textsAt(block, field.split('.'))).join(' ')
}

/** The strings, or the words of the rich text, at a path that may lead through lists. */
function textsAt(value: unknown, path: string[]): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => textsAt(item, path))
  if (typeof value !== 'object' || !value) return [plain(value)]
  const [field, ...rest] = path
  return field ? textsAt(Reflect.get(value, field), rest) : [wordsOf([value as Block])]
}

export function wordsOf(content: RichText | null | undefined): string {
  return blocksOf(content).map(textOf).join('\n')
}

export function readingMinutes(content: RichText | null | undefined): number {
  return Math.max(1, Math.round(wordsOf(content).split(/\s+/).length / WORDS_A_MINUTE))
}

export function headingsOf(blocks: Block[]): Heading[] {
  const idFor = sectionNamer()
  return blocks.flatMap((block) => {
    const digit =
      block._type === 'block' && !block.listItem && /^h([1-6])$/.exec(block.style ?? '')?.[1]
    if (!digit) return []
    const text = sentencesOf(block)
    if (!text) return []
    const id = idFor(text)
    // The title is the page's only first-level heading.
    return [{ key: block._key, id, text, level: Math.min(4, Math.max(2, Number(digit))) }]
  })
}

export function linkedArticleIds(content: RichText | null | undefined): string[] {
  return blocksOf(content)
    .flatMap((block) => (block._type === 'block' ? listOf(block.markDefs) : []))
    .flatMap((mark) => (mark._type === 'articleLink' && mark.article ? [mark.article._ref] : []))
}
