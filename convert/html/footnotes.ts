// Finds footnotes. Every program writes them differently, but all as a short, raised or bracketed
// link to a later paragraph or list item, which often links back.
import { attribute, findAll, fragmentOf, kinds, namesOf, nearest, wordsIn } from './dom'

/** For each mark in the text, the element that holds its note. */
export type Footnotes = Map<Element, Element>

/** Such as "1", "[2]", "iv", "*", or "[1:1]" for a note's second use. */
const MARK = /^[[(]?(\d{1,4}(:\d+)?|[a-z]|[ivxlc]+|[*†‡§]+)[\])]?$/i
const isHolder = kinds('li, p, div, aside, dd')
const isRaised = kinds('sup')
const isBackLink = kinds('.footnote-backref, .footnote-back, .reversefootnote')

/** Adds the notes, and their links back to the text, to `skipped`. */
export function findFootnotes(body: Element, skipped: Set<Element>): Footnotes {
  const footnotes: Footnotes = new Map()
  const elements = findAll(body, '*')
  const places = new Map(elements.flatMap((each, at) => namesOf(each).map((name) => [name, at])))
  const notes = new Set<Element>()
  // A note cannot hold another, so what a note refers to stays where it is.
  const isInNote = (element: Element): unknown => nearest(element, (each) => notes.has(each))
  for (const [at, link] of elements.entries()) {
    if (link.localName === 'span' && link.hasAttribute('data-footnote') && !isInNote(link)) {
      footnotes.set(link, link)
      notes.add(link)
    }
    const place = link.localName === 'a' && places.get(fragmentOf(attribute(link, 'href')) ?? '')
    if (!place || place < at || !isMark(link)) continue
    const note = noteAt(elements[place]!)
    if (!note || note.contains(link) || isInNote(link)) continue
    footnotes.set(link, note)
    notes.add(note)
    skipped.add(note)
    const ownNames = [link, link.parentElement!].flatMap(namesOf)
    for (const back of findAll(note, 'a')) {
      const leadsBack = ownNames.includes(fragmentOf(attribute(back, 'href')) ?? '')
      if (leadsBack || isBackLink(back) || /^[↩↑]/.test(wordsIn(back))) skipped.add(back)
    }
  }
  for (const label of findAll(body, '.footnotes .sr-only')) skipped.add(label)
  return footnotes
}

function isMark(link: Element): boolean {
  const words = wordsIn(link)
  if (attribute(link, 'role') === 'doc-noteref') return true
  const standsOut = nearest(link, isRaised) || link.querySelector('sup') || words.startsWith('[')
  return MARK.test(words) && !!standsOut
}

function noteAt(target: Element): Element | undefined {
  if (isHolder(target)) return target
  const paragraph = nearest(target, isHolder)
  if (!paragraph || target.localName !== 'a') return undefined
  if (!wordsIn(paragraph).startsWith(wordsIn(target))) return undefined
  // Word and LibreOffice put each note's paragraphs in a box of their own.
  const box = paragraph.parentElement!
  return /^(ftn|edn|sd(foot|end)note)\d+$/.test(attribute(box, 'id') ?? '') ? box : paragraph
}
