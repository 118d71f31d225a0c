// Gives each paragraph one of the few styles for which `STYLE_MAP` has the HTML.
import { plainLine } from '../html/one-line'
import type { Numbers } from './list-numbers'
import type { Report } from './report'
import type { Role, Styles } from './styles'
import {
  around,
  child,
  children,
  create,
  descendants,
  ensured,
  isOn,
  replace,
  textRun,
  valueOf,
  wordsIn,
} from './xml'

const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8]

export const STYLE_MAP = [
  ...[1, 2, 3, 4, 5, 6].map((level) => `p.h${level} => h${level}:fresh`),
  ...['ul', 'ol'].flatMap((list) =>
    LEVELS.map(
      (level) => `p.${list}${level} => ${'ul|ol > li > '.repeat(level)}${list} > li:fresh`,
    ),
  ),
  'p.title => h1:fresh',
  'p.quote => blockquote > p:fresh',
  "p.code => pre:separator('\\n')",
  'p.figure => figure:fresh',
  'table.figure => figure:fresh > table:fresh',
  'p.caption => figure > figcaption:fresh',
  'r.code => code',
  "br[type='page'] => br",
  "br[type='column'] => br",
]

/** Mammoth writes no `value`, so an item's number travels as a bookmark. */
export const withItemNumbers = (html: string): string =>
  html.replace(
    /<li><a id="_item_(\d+)(_labelled)?"><\/a>/g,
    (_, number, labelled) => `<li value="${number}"${labelled ? ' type="a"' : ''}>`,
  )

function setStyle(element: Element, name: string | undefined): void {
  const kind = element.localName === 'p' ? 'p' : 'tbl'
  const settings = ensured(element, `${kind}Pr`)
  for (const each of [child(settings, `${kind}Style`), child(settings, 'numPr')])
    if (each) replace(each)
  if (name) settings.appendChild(create(element, `${kind}Style`, { val: name }))
}

const hasPicture = (element: Element): boolean =>
  ['blip', 'imagedata'].some((name) => descendants(element, name).length > 0)
const isBlank = (element: Element): boolean =>
  element.localName !== 'tbl' && !wordsIn(element) && !hasPicture(element)

/** Writers mark code by its font more often than by a style. */
function isCode(paragraph: Element): boolean {
  const runs = descendants(paragraph, 'r').filter(wordsIn)
  const inCell = (paragraph.parentNode as Element).localName === 'tc'
  return !inCell && runs.length > 0 && runs.every((run) => valueOf(child(run, 'rPr', 'rStyle')))
}

/** Gives the paragraphs' roles, in their order. */
export function styleParagraphs(
  root: Element,
  styles: Styles,
  numbers: Numbers,
  report: Report,
): Map<Element, Role | undefined> {
  const roles = new Map<Element, Role | undefined>()
  for (const paragraph of descendants(root, 'p')) {
    const role = styles.roleOf(paragraph)
    if (role === 'contents') {
      report.note('The table of contents was left out. The site makes its own.')
      // The field that makes it may start or end in this paragraph, so only the words go.
      for (const each of ['t', 'tab']) descendants(paragraph, each).forEach((text) => replace(text))
    }
    const isDeleted =
      child(paragraph, 'pPr', 'rPr', 'del') ?? child(paragraph, 'pPr', 'rPr', 'moveFrom')
    const place = isDeleted ? undefined : numbers.placeOf(paragraph)
    const isHeading = role?.startsWith('h')
    const first = ensured(paragraph, 'pPr').nextSibling
    if (place && !isHeading) {
      setStyle(paragraph, `${place.number === undefined ? 'ul' : 'ol'}${place.level}`)
      const labelled = /^\W*\d*\W*$/.test(place.label) ? '' : '_labelled'
      const bookmark = create(root, 'bookmarkStart', { name: `_item_${place.number}${labelled}` })
      if (place.number !== undefined) paragraph.insertBefore(bookmark, first)
      continue
    }
    // The text may refer to a heading's number, so it stays.
    if (place?.label && wordsIn(paragraph))
      paragraph.insertBefore(textRun(root, `${place.label} `), first)
    setStyle(
      paragraph,
      role === 'caption' ? undefined : (role ?? (isCode(paragraph) ? 'code' : undefined)),
    )
    roles.set(paragraph, role)
  }
  const captioned = new Set<Element>()
  for (const [paragraph, role] of roles) if (role === 'caption') attach(paragraph, captioned)
  return roles
}

/** A picture's caption usually follows it, and a table's comes first. */
function attach(caption: Element, captioned: Set<Element>): void {
  if (!wordsIn(caption)) return
  const parent = caption.parentNode!
  // LibreOffice keeps the picture in its caption's paragraph.
  const pictures = children(caption).filter(hasPicture)
  if (pictures.length > 0) parent.insertBefore(create(caption, 'p', {}, ...pictures), caption)
  const neighbour = (side: 'previousSibling' | 'nextSibling'): Element | undefined => {
    let node = caption[side]
    while (node && (node.nodeType !== 1 || isBlank(node as Element))) node = node[side]
    return node && !captioned.has(node as Element) ? (node as Element) : undefined
  }
  const isTable = (element?: Element): boolean => element?.localName === 'tbl'
  const isPicture = (element?: Element): boolean =>
    element?.localName === 'p' && hasPicture(element) && !wordsIn(element)
  const [before, after] = [neighbour('previousSibling'), neighbour('nextSibling')]
  const figure = [
    isPicture(before) && before,
    isTable(after) && after,
    isTable(before) && before,
    isPicture(after) && after,
  ].find(Boolean)
  if (!figure) return
  captioned.add(figure)
  setStyle(figure, 'figure')
  setStyle(caption, 'caption')
  parent.removeChild(caption)
  parent.insertBefore(caption, figure.nextSibling)
}

/**
 * Takes the title out of the text: the paragraph in the Title style, or else an opening heading if
 * no other has its level.
 */
export function takeTitle(
  roles: Map<Element, Role | undefined>,
  report: Report,
): string | undefined {
  const filled = [...roles].filter(([paragraph]) => wordsIn(paragraph))
  const isOnlyHeading =
    filled[0]?.[1] === 'h1' && filled.filter(([, role]) => role === 'h1').length === 1
  const [paragraph] =
    filled.find(([, role]) => role === 'title') ?? (isOnlyHeading ? filled[0]! : [])
  if (!paragraph) return undefined
  for (const gap of ['br', 'tab'].flatMap((name) => descendants(paragraph, name))) {
    replace(gap, create(paragraph, 't', {}, ' '))
  }
  for (const run of descendants(paragraph, 'r')) {
    if (!isOn(child(run, 'rPr', 'strike'))) continue
    if (wordsIn(run)) report.note('Struck-out text was left out of the title.')
    replace(run)
  }
  const title = plainLine(
    descendants(paragraph, 't').map((text) => {
      const align = valueOf(child(around(text, 'r'), 'rPr', 'vertAlign')) ?? ''
      return { text: text.textContent, marks: /^su[pb]/.exec(align) ?? [] }
    }),
  )
  // Its picture or footnote stays.
  for (const text of descendants(paragraph, 't')) replace(text)
  setStyle(paragraph, undefined)
  return title
}
