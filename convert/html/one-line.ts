// Puts paragraphs on one line of plain text, for a cell, a caption or a question.
import { scriptOf, spelledOut, STRUCK, type MarkedText } from '@/model/rich-text/plain-text'
import { groups } from './paragraphs'
import { isText, type LinkMark, type Reading, type Span, type TextBlock } from './context'

export interface Line {
  text: string
  /** In the order of their words. */
  links: { text: string; mark: LinkMark }[]
}

interface Writing {
  /** Where changes are reported. */
  element: Element
  /** What stands in the line for a footnote. */
  footnote: (content: TextBlock[]) => string
  /** What follows the words of a link. */
  afterLink?: (words: string, mark: LinkMark) => string
}

/** Line breaks and tabs become a space. Several spaces stay, as code may need them. */
const oneSpace = (text: string): string =>
  text.replace(/[ \t\r\n]+/g, (gap) => (/[^ ]/.test(gap) ? ' ' : gap)).trim()
const isStruck = (span: MarkedText): boolean => !!span.marks?.includes(STRUCK)
const struckOut = (text: string): string => around(text, '[struck out: ', ']')

function withScripts(spans: MarkedText[], onBrackets?: (spelled: string) => void): string {
  let line = ''
  for (const same of groups(spans, (a, b) => scriptOf(a) === scriptOf(b))) {
    const text = same.map((span) => span.text).join('')
    const spelled = spelledOut(text, scriptOf(same[0]), line)
    if (spelled.length > text.length) onBrackets?.(spelled)
    line += spelled
  }
  return line
}

/** For a field such as a title, which is written as a cell would be. */
export function plainLine(spans: MarkedText[]): string {
  const texts = groups(spans, (a, b) => isStruck(a) === isStruck(b)).map((same) => {
    const text = withScripts(same)
    return isStruck(same[0]) && text.trim() ? struckOut(text) : text
  })
  return texts.join('').replace(/\s+/g, ' ').trim()
}

/** The mark that a tag gives its text, if `plainLine` writes it out. */
export const markOfTag = (name: string): string | undefined =>
  /^(s|strike|del)$/.test(name) ? STRUCK : /^su[pb]$/.exec(name)?.[0]

export function oneLine(blocks: TextBlock[], writing: Writing, reading: Reading): Line {
  const links: Line['links'] = []
  const withFootnote = (span: Span): MarkedText =>
    span.content ? { ...span, text: writing.footnote(span.content.filter(isText)) } : span
  const noteRaised = (spelled: string): void =>
    void reading.note('raised', writing.element, spelled)

  function withLinks(spans: Span[], { markDefs }: TextBlock): string {
    const markOf = (span: Span): LinkMark | undefined =>
      markDefs.find(({ _key }) => span.marks?.includes(_key))
    const texts = groups(spans, (a, b) => markOf(a) === markOf(b)).map((same) => {
      const [text, mark] = [withScripts(same.map(withFootnote), noteRaised), markOf(same[0])]
      if (!mark || !text.trim()) return text
      links.push({ text: oneSpace(text), mark })
      return around(text, '', writing.afterLink?.(text.trim(), mark) ?? '')
    })
    return texts.join('')
  }

  const lines = blocks.map((block) => {
    const texts = groups(block.children, (a, b) => isStruck(a) === isStruck(b)).map((same) => {
      const text = withLinks(same, block)
      if (!isStruck(same[0]) || !text.trim()) return text
      reading.note('struck', writing.element, text)
      return struckOut(text)
    })
    const marker = block.listItem === 'number' ? `${block.number ?? 1}. ` : '• '
    return `${block.listItem ? marker : ''}${texts.join('')}`
  })
  return { text: oneSpace(lines.join(' ')), links }
}

/** Wraps the words, and leaves the spaces around them outside. */
const around = (text: string, opening: string, closing: string): string =>
  text.replace(text.trim(), (words) => opening + words + closing)

const bare = (address: string): string => address.replace(/^(https?:\/\/|mailto:|tel:)|\/$/g, '')

/** A caption holds no links or footnotes, so another site's URL, or a note, follows in brackets. */
export function captionOf(blocks: TextBlock[], element: Element, reading: Reading): string {
  const writing: Writing = {
    element,
    footnote: (content) => ` (${captionOf(content, element, reading)})`,
    afterLink(words, { href = '' }) {
      reading.note('captionLink', element, words)
      return /^(http|mailto|tel)/.test(href) && bare(words) !== bare(href) ? ` (${href})` : ''
    },
  }
  return oneLine(blocks, writing, reading).text
}
