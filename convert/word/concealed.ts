// Takes out the text that a reader of the document could not read.
import { BAR, standInFor, type Rgb, type Secrets } from '../concealed'
import type { Covered } from './covered-by-shapes'
import type { Formatting, Settings } from './formatting'
import type { Report } from './report'
import { around, child, children, create, descendants, isOn, replace, valueOf } from './xml'

/** What a run shows as characters. A picture in it shows whatever the run's colors are. */
const CHARACTERS = /^(t|sym|noBreakHyphen|softHyphen|footnoteReference|endnoteReference)$/
/** A field's own marks are often hidden, and its text needs them. */
const FIELD_MARKS = /^(rPr|fldChar|instrText)$/

export function dropConcealedText(
  root: Element,
  formatting: Formatting,
  covered: Covered,
  secrets: Secrets,
  report: Report,
): void {
  /** The codes of the fields that the current run is in. */
  const fields: Element[][] = []
  let lastParagraph: Element | undefined
  for (const run of descendants(root, 'r')) {
    const paragraph = around(run, 'p')
    if (paragraph !== lastParagraph) secrets.endPassage()
    lastParagraph = paragraph
    followFields(run, fields)

    const setting = formatting.settingsOf(run)
    const isHidden = isOn(setting('vanish'))
    const parts = children(run).filter(({ localName }) =>
      isHidden ? !FIELD_MARKS.test(localName) : CHARACTERS.test(localName),
    )
    const text = parts.map(textOf).join('')
    if (!text.trim()) {
      if (isHidden) parts.forEach((part) => replace(part))
      continue
    }
    const isCovered = !!paragraph && covered.paragraphs.has(paragraph)
    const backdrops = (paragraph && covered.backdrops.get(paragraph)) ?? []
    const standIn = isHidden ? '' : isCovered ? BAR : standInOf(run, setting, formatting, backdrops)
    if (standIn === undefined) {
      secrets.endPassage()
      continue
    }
    report.change(isHidden ? 'hidden' : isCovered ? 'coveredText' : 'concealed', run)
    const written = secrets.conceal(text, standIn)
    if (!isHidden) run.insertBefore(create(run, 't', {}, written), parts[0]!)
    parts.forEach((part) => replace(part))
    // A link's URL usually says what its words do.
    const link = around(run, 'hyperlink')
    if (link) replace(link, ...children(link))
    for (const code of fields.flat()) code.textContent = ''
  }
}

/** Anything but text counts as one character, so that its loss is reported too. */
const textOf = (part: Element): string =>
  part.localName === 't'
    ? (part.textContent ?? '')
    : /^(tab|br|cr|lastRenderedPageBreak|commentReference)$/.test(part.localName)
      ? ' '
      : '*'

function followFields(run: Element, fields: Element[][]): void {
  for (const part of children(run)) {
    const mark = part.localName === 'fldChar' && valueOf(part, 'fldCharType')
    if (mark === 'begin') fields.push([])
    if (mark === 'end') fields.pop()
    if (part.localName === 'instrText') fields.at(-1)?.push(part)
  }
}

function standInOf(
  run: Element,
  setting: Settings,
  formatting: Formatting,
  backdrops: Rgb[],
): string | undefined {
  // Sizes are in half points.
  const isTiny = Number(valueOf(setting('sz'))) <= 2
  if (isTiny || isTransparent(setting)) return ''
  const colors = formatting.colorsOf(run, setting)
  // Automatic text does not adapt to a shape behind it, just as it does not to a highlight.
  const isBlackedOut = backdrops.some((highlight) => standInFor({ ...colors, highlight }) === BAR)
  return isBlackedOut ? BAR : standInFor(colors)
}

/** Text effects can take away the letters' fill. There, `alpha` is the transparency, of 100,000. */
function isTransparent(setting: Settings): boolean {
  const fill = setting('textFill')
  if (!fill || child(setting('textOutline'), 'solidFill')) return false
  const transparency = Number(valueOf(descendants(child(fill, 'solidFill'), 'alpha')[0]))
  return !!child(fill, 'noFill') || transparency >= 90_000
}
