// What must not become text, and what the user is told about it.
import type { ChangeKind } from '../changes'
import { attribute, findAll, kinds, nearest, wordsIn } from './dom'
import type { Reading } from './context'
import type { Style } from './styles'

/**
 * Whether the element is editing machinery: Word's tracked deletions and comments, the "#" beside a
 * heading, or what no browser shows.
 */
const isApparatus = kinds(`.msoDel, .MsoCommentReference, .headerlink, .header-anchor, title, xml,
  noscript, template, annotation, rp`)
const isControl = kinds('input, select, textarea')
const isForm = kinds('form')

/** Some sites put the whole page in a form. A short one is only its fields' labels. */
const FORM_LENGTH = 300

export const isNotTheText = (element: Element, css: Style): boolean =>
  isApparatus(element) ||
  css('mso-list') === 'ignore' ||
  css('mso-element').startsWith('comment') ||
  (element.localName === 'del' && !!attribute(element, 'cite')?.startsWith('mailto:'))

export function isLeftOut(element: Element, css: Style, reading: Reading): boolean {
  if (reading.skipped.has(element) || isNotTheText(element, css)) return true
  const noted = (kind: ChangeKind, detail?: string): true => {
    reading.note(kind, element, detail)
    return true
  }
  if (isHidden(element, css)) {
    // Its words may be private, so the report gives those before it.
    if (wordsIn(element))
      reading.note('hidden', element, undefined, reading.concealed.places.get(element))
    return true
  }
  switch (element.localName) {
    case 'script':
      return noted('script', attribute(element, 'src') ?? wordsIn(element).slice(0, 60))
    case 'style':
      return noted('style')
    case 'svg':
    case 'canvas':
      // An icon only decorates the words beside it.
      return element.hasAttribute('aria-hidden') || noted('drawing', wordsIn(element))
    case 'form':
      if (wordsIn(element).length <= FORM_LENGTH) return noted('form', wordsIn(element))
      if (findAll(element, 'input, select, textarea').length > 0) noted('form')
  }
  if (isControl(element) && !isTaskBox(element)) {
    return !!nearest(element, isForm) || noted('form', wordsIn(element))
  }
  return false
}

export const isHidden = (element: Element, css: Style): boolean =>
  element.hasAttribute('hidden') ||
  css('display') === 'none' ||
  css('mso-hide') === 'all' ||
  /^(hidden|collapse)$/.test(css('visibility'))

export const isTaskBox = (element: Element): boolean =>
  element.localName === 'input' && attribute(element, 'type')?.toLowerCase() === 'checkbox'
