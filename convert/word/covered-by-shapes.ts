// Finds what a floating shape or picture may lie over. A file does not say where Word puts each
// line, so this works with the least and the most room that text can take, and errs towards "covered".
import type { Rgb } from '../concealed'
import { overlap, type Drawing, type Range } from './drawings'
import { paintOf } from './shape-fill'
import { around, child, descendants, isOn, valueOf, wordsIn } from './xml'

/** In points. */
const LINE = { least: 12, most: 24 }
const SPACING = 24
const PAGE_HEIGHT = 842
const CHARACTERS_IN_LINE = { least: 50, most: 140 }

/** A paragraph or a table row: a horizontal strip that takes the page's full width. */
interface Band {
  /** The smallest and the largest possible distance from the top of the document. */
  top: Range
  /** The smallest and the largest possible height. */
  height: Range
  /** How many page breaks the writer has put before its start, and before its end. */
  pages: Range
  isRow: boolean
}

/** How far below the top of its band something may reach. */
interface Place {
  band: Band
  /** `page` is anywhere on the band's page, and `band` anywhere in the band. */
  reach: Range | 'page' | 'band'
}

export interface Covered {
  drawings: Set<Drawing>
  paragraphs: Set<Element>
  /** The colors of the shapes that may lie behind each paragraph. */
  backdrops: Map<Element, Rgb[]>
}

export function findCovered(root: Element, drawings: Drawing[]): Covered {
  const covered: Covered = { drawings: new Set(), paragraphs: new Set(), backdrops: new Map() }
  const floating = drawings.filter(({ floats }) => floats)
  if (floating.length === 0) return covered
  const bands = measure(root, drawings)
  const places = new Map(drawings.map((each) => [each, placeOf(each, bands)]))
  const texts = descendants(root, 'p')
    .filter((it) => !around(it, 'txbxContent') && hasOwnWords(it))
    .map((paragraph) => ({ paragraph, band: bands.get(bandOf(paragraph))! }))

  for (const top of floating) {
    const place = places.get(top)
    if (!place) continue
    for (const [below, other] of places) {
      if (!other || !isAbove(top, below) || !mayMeet(place, other)) continue
      covered.drawings.add(below)
      if (top.isOpaque)
        for (const text of descendants(below.element, 'p')) covered.paragraphs.add(text)
    }
    if (!top.isOpaque || top.floats?.layer === 'beside') continue
    const paint = paintOf(top.element)
    // A box is drawn a little larger than the words that it hides.
    const margin = Math.min(top.height / 3, LINE.least / 2)
    const { reach } = place
    for (const { paragraph, band } of texts) {
      // Word anchors a shape to the paragraph that is nearest to it.
      const isUnder = Array.isArray(reach)
        ? mayMeet(
            { ...place, reach: [reach[0] + margin, reach[1] - margin] },
            { band, reach: 'band' },
          )
        : band === place.band
      if (!isUnder) continue
      if (top.floats?.layer === 'front') covered.paragraphs.add(paragraph)
      else if (paint)
        covered.backdrops.set(paragraph, [...(covered.backdrops.get(paragraph) ?? []), paint])
    }
  }
  return covered
}

const hasOwnWords = (paragraph: Element): boolean =>
  descendants(paragraph, 't').some((text) => around(text, 'p') === paragraph)

function bandOf(element: Element): Element {
  const outer = around(element, 'p', 'tr')
  return outer ? bandOf(outer) : element
}

function measure(root: Element, drawings: Drawing[]): Map<Element, Band> {
  const held = new Map<Element, Drawing[]>()
  for (const drawing of drawings) {
    const band = bandOf(drawing.element)
    held.set(band, [...(held.get(band) ?? []), drawing])
  }
  const bands = new Map<Element, Band>()
  let top: Range = [0, 0]
  let page = 0
  for (const element of new Set(descendants(root, 'p').map(bandOf))) {
    const isRow = element.localName === 'tr'
    const paragraphs = isRow ? descendants(element, 'p') : [element]
    const own = (held.get(element) ?? []).filter((it) => !around(it.element, 'txbxContent'))
    const heights = (test: (drawing: Drawing) => boolean): number[] =>
      own.filter(test).map(({ height }) => height)
    const length = wordsIn(element).length - sum(own.map((it) => wordsIn(it.element).length))
    const breaks = descendants(element, 'br')
    const columns = isRow ? descendants(element, 'tc').length : 1
    const most = Math.ceil((length * columns) / CHARACTERS_IN_LINE.least) + breaks.length
    const least = isRow ? 1 : Math.max(1, Math.ceil(length / CHARACTERS_IN_LINE.most))
    const height: Range = [
      Math.max(least * LINE.least, ...heights(({ floats }) => !floats)),
      Math.max(most, paragraphs.length) * LINE.most +
        paragraphs.length * SPACING +
        sum(heights(({ floats }) => !floats || floats.layer === 'beside')),
    ]
    if (isOn(child(element, 'pPr', 'pageBreakBefore'))) page++
    const pages: Range = [page, page + breaks.filter((it) => valueOf(it, 'type') === 'page').length]
    bands.set(element, { top, height, pages, isRow })
    top = [top[0] + height[0], top[1] + height[1]]
    page = pages[1]
  }
  return bands
}

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0)

function placeOf({ element, floats }: Drawing, bands: Map<Element, Band>): Place | undefined {
  const band = bands.get(bandOf(element))
  if (!band) return undefined
  if (!floats) return { band, reach: around(element, 'txbxContent') ? 'page' : 'band' }
  const { origin, range } = floats.down
  if (!range || !/^(paragraph|line)$/.test(origin)) return { band, reach: 'page' }
  // A line, or a paragraph in a cell, may be anywhere in its band.
  const slack = band.isRow || origin === 'line' ? band.height[1] - LINE.most - SPACING : 0
  return { band, reach: [range[0], range[1] + slack] }
}

/** Whether the first, which floats, would hide the second if they met. */
function isAbove(top: Drawing, below: Drawing): boolean {
  const [a, b] = [top.floats!, below.floats]
  if (top === below || around(below.element, top.element.localName) === top.element) return false
  // What is in a text box floats with it.
  if (!b) return a.layer === 'front' || !!around(below.element, 'txbxContent')
  const areApart = (['across', 'down'] as const).some((axis) => {
    const [one, other] = [a[axis], b[axis]]
    const isComparable = one.origin === other.origin && !/^(paragraph|line|char)/.test(one.origin)
    return isComparable && one.range && other.range && !overlap(one.range, other.range)
  })
  if (areApart) return false
  const isBehind = a.layer === 'behind'
  return isBehind === (b.layer === 'behind') ? a.order >= b.order : !isBehind
}

function mayMeet(a: Place, b: Place): boolean {
  if (a.band.pages[1] < b.band.pages[0] || b.band.pages[1] < a.band.pages[0]) return false
  // The distance from the top of the first band to the second, if all text is set tightly and if it
  // is set loosely.
  const [tight, loose] = [b.band.top[0] - a.band.top[0], b.band.top[1] - a.band.top[1]]
  if (!Array.isArray(a.reach) || b.reach === 'page') return Math.abs(tight) < PAGE_HEIGHT
  const [start, end] =
    b.reach === 'band'
      ? [0, Math.max(tight + b.band.height[0], loose + b.band.height[1])]
      : [b.reach[0], Math.max(tight, loose) + b.reach[1]]
  return overlap(a.reach, [Math.min(tight, loose) + start, end])
}
