// Chooses what an element becomes, if it is more than formatted text.
import type { Block } from '../types'
import {
  isCallout,
  isFigure,
  readCallout,
  readDetails,
  readFigure,
  readQuotation,
} from './containers'
import { wordsIn } from './dom'
import { PLAIN, type Format } from './format'
import { isLeftOut, isTaskBox } from './skipped-elements'
import { isEmbedded, readButton, readEmbedded, readPicture, readSocialPost } from './media'
import type { Run } from './paragraphs'
import type { Reading } from './context'
import type { Style } from './styles'
import { readTable } from './tables'

/** As `Reader.replace`: blocks, a run, an empty list to leave it out, or nothing to read its text. */
export function replacementFor(
  element: Element,
  format: Format,
  css: Style,
  reading: Reading,
): Block[] | Run | undefined {
  const footnote = reading.footnotes.get(element)
  // A footnote's text is read together with its mark.
  if (footnote && reading.concealed.links.has(element)) return []
  if (footnote) return { ...format, footnote, text: '*' }
  if (isLeftOut(element, css, reading)) return []
  if (isTaskBox(element)) {
    const gap = /^\s/.test(element.nextSibling?.textContent ?? ' ') ? '' : ' '
    return { ...format, text: `${element.hasAttribute('checked') ? '☑' : '☐'}${gap}` }
  }
  if (isEmbedded(element)) return readEmbedded(element, reading)
  if (isFigure(element)) return readFigure(element, format, reading)
  switch (element.localName) {
    case 'img':
      return readPicture(element, format, reading)
    case 'math':
      return void reading.note('formula', element, wordsIn(element))
    case 'details':
      return readDetails(element, reading)
  }
  if (reading.textOnly) return undefined
  if (isCallout(element)) return readCallout(element, reading)
  switch (element.localName) {
    case 'table':
      return readTable(element, format, reading)
    case 'blockquote':
      return (
        readSocialPost(element, reading) ??
        readQuotation(element, { ...PLAIN, style: 'blockquote' }, reading)
      )
    case 'hr':
      return [reading.keyed('divider', {})]
    case 'a':
      return readButton(element, reading)
  }
}
