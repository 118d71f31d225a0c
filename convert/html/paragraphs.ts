// Reads HTML as paragraphs of formatted text, with the spaces and line breaks that a browser shows.
// It follows CSS's rules for whitespace itself, so it needs a parsed page but no layout.
import { inUnicode } from '../symbols'
import { formatOf, isBlock, type Format } from './format'
import type { Style } from './styles'

export interface Run extends Format {
  text: string
  /** The note that this run stands for. Its text is then only a placeholder. */
  footnote?: Element
}

/** Never empty. An empty line is one run of whitespace. */
export type Paragraph = Run[]

export interface Reader<T> {
  styleOf: (element: Element) => Style
  textOf: (node: Node) => string
  /** A browser collapses the spaces in inline code too, but in a file they are as they were typed. */
  keepsSpacesInCode: boolean
  /**
   * Sees each element, and may give what stands in for it: blocks, which end the paragraph, or a
   * run within it. An empty list leaves the element out.
   */
  replace: (element: Element, format: Format, css: Style) => T[] | Run | undefined
}

/** `start` is the format of the text directly inside `root`. */
export function readParagraphs<T>(
  root: Element,
  reader: Reader<T>,
  start: Format,
): (Paragraph | T)[] {
  const read: (Paragraph | T)[] = []
  let runs: Run[] = []
  let isLineStart = true
  /** A collapsed space, which shows only if something follows it on its line. */
  let space: Format | undefined
  let lastFormat: Format | undefined

  function append(text: string, format: Format): void {
    const last = runs.at(-1)
    if (last && format === lastFormat && text !== '\n') last.text += text
    else runs.push({ ...format, text })
    // A line break stays a run of its own.
    lastFormat = text === '\n' ? undefined : format
  }

  function write(text: string, format: Format): void {
    if (space && text !== '\n') append(' ', space)
    if (text) append(text, format)
    space = undefined
    isLineStart = text === '\n'
  }

  function endParagraph(): void {
    if (runs.length > 0) read.push(runs)
    runs = []
    space = undefined
    isLineStart = true
  }

  function readText(source: string, format: Format): void {
    for (const [piece] of source.matchAll(/\n|[ \t\r]+|[^ \t\r\n]+/g)) {
      const isInCode = reader.keepsSpacesInCode && format.code && !isLineStart && !space
      const keepsSpaces = format.keeps === 'all' || (isInCode && !piece.includes('\r'))
      const collapses = piece === '\n' ? !format.keeps : /^[ \t\r]/.test(piece) && !keepsSpaces
      if (!collapses) write(inUnicode(withPlainSpaces(piece), format.font ?? ''), format)
      else if (!isLineStart) space ??= format
    }
  }

  function readElement(element: Element, outer: Format, isLaidOut: boolean): void {
    const css = reader.styleOf(element)
    const format = formatOf(element, css, outer)
    const replacement = reader.replace(element, format, css)
    if (Array.isArray(replacement)) {
      if (replacement.length > 0) endParagraph()
      for (const block of replacement) read.push(block)
    } else if (replacement) {
      // A note's mark follows its word directly.
      if (replacement.footnote) space = undefined
      write(replacement.text, replacement)
    } else if (element.localName === 'br') {
      write('\n', format)
    } else if (isLaidOut || isBlock(element, css)) {
      endParagraph()
      readChildren(element, format, css)
      endParagraph()
    } else if (element.localName === 'img' || css('display').startsWith('inline-')) {
      // An inline box: the spaces around it are shown, and those at its inner edges are not.
      write('', format)
      isLineStart = true
      readChildren(element, format, css)
      space = undefined
      isLineStart = false
    } else if (element.localName === 'q') {
      write('“', format)
      readChildren(element, format, css)
      write('”', format)
    } else {
      readChildren(element, format, css)
    }
  }

  function readChildren(element: Element, format: Format, css: Style): void {
    const laysOut = /^(flex|grid)$/.test(css('display'))
    for (let child = element.firstChild; child; child = child.nextSibling) {
      if (child.nodeType === child.TEXT_NODE) readText(reader.textOf(child), format)
      if (child.nodeType === child.ELEMENT_NODE) readElement(child as Element, format, laysOut)
    }
  }

  readChildren(root, start, reader.styleOf(root))
  endParagraph()
  return read
}

/**
 * Word and browsers write no-break spaces to keep ordinary ones from collapsing. Only one that
 * joins two words, as in "10 GB", is the writer's own.
 */
function withPlainSpaces(text: string): string {
  return text.replace(/(?<!\S)\u00a0|\u00a0(?!\S)/g, ' ')
}

export function textOf(runs: Run[]): string {
  return runs.map(({ text, footnote }) => (footnote ? '' : text)).join('')
}

export const hasWords = (run: Run): boolean => /\S/.test(run.text)

/** The run whose style and list stand for the whole paragraph. */
export const leadOf = (runs: Run[]): Run => runs.find(hasWords) ?? runs[0]!

export function trimmed(runs: Run[]): Run[] {
  return runs
    .slice(runs.findIndex(hasWords), runs.findLastIndex(hasWords) + 1)
    .map((run, at, all) => {
      const text = at === 0 ? run.text.trimStart() : run.text
      return { ...run, text: at === all.length - 1 ? text.trimEnd() : text }
    })
}

/** Splits a list wherever an item does not belong with the one before it. */
export function groups<T>(list: T[], belong: (before: T, item: T) => unknown): [T, ...T[]][] {
  const found: [T, ...T[]][] = []
  for (const [index, item] of list.entries()) {
    if (index > 0 && belong(list[index - 1]!, item)) found.at(-1)!.push(item)
    else found.push([item])
  }
  return found
}
