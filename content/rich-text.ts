import { blockTypes } from '@/model/blocks'
import { levelOf, ListCounter, NUMBERING } from '@/model/list-numbers'
import { listOf } from './content'
import type { RichText } from './sanity.types'
import { plain, snippetOf } from './text'

export type Block = RichText[number]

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

/** The page's own anchors, which no heading may take. */
const RESERVED_IDS = ['main', 'contact', 'contents', 'footer-menu', 'related']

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
    block._type === 'block' && !/^h\d/.test(block.style ?? '')
      ? [
          listOf(block.children)
            .map(({ text }) => text)
            .join(''),
        ]
      : [],
  )
  return snippetOf(undefined, paragraphs.join(' '))
}

function tidied(content: RichText | null | undefined): Block[] {
  return listOf(content).flatMap((block, at): Block[] => {
    if (typeof block._type !== 'string') return []
    const _key = `block-${at}`
    if (block._type !== 'block') return [{ ...block, _key }]
    const children = listOf(block.children)
      .filter((span) => typeof span.text === 'string')
      .map((span) => ({ ...span, _type: 'span' as const, marks: listOf(span.marks) }))
    const level = levelOf(block)
    const tidy = { ...block, _key, children, level, markDefs: listOf(block.markDefs) }
    return textOf(tidy) ? [tidy] : []
  })
}

function textOf(block: Block): string {
  if (block._type === 'block')
    return plain(
      listOf(block.children)
        .map((span) => span.text)
        .join(''),
    )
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
  const taken = new Set(RESERVED_IDS)
  return blocks.flatMap((block) => {
    const digit =
      block._type === 'block' && !block.listItem && /^h([1-6])$/.exec(block.style ?? '')?.[1]
    if (!digit) return []
    const text = textOf(block)
    const stem =
      text
        .toLowerCase()
        .replace(/['’]/g, '')
        .match(/[\p{L}\p{M}\p{N}]+/gu)
        ?.join('-') ?? 'section'
    let id = stem
    for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`
    taken.add(id)
    // The title is the page's only first-level heading.
    return [{ key: block._key, id, text, level: Math.min(4, Math.max(2, Number(digit))) }]
  })
}

export function linkedArticleIds(content: RichText | null | undefined): string[] {
  return blocksOf(content)
    .flatMap((block) => (block._type === 'block' ? listOf(block.markDefs) : []))
    .flatMap((mark) => (mark._type === 'articleLink' && mark.article ? [mark.article._ref] : []))
}
