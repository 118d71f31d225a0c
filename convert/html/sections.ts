// Keeps `#links` working. The site makes a heading's id from its words, whatever the source called it.
import { plainTextOf } from '@/model/rich-text/plain-text'
import { sectionNamer, wordsOfId } from '@/model/rich-text/section-ids'
import type { Block } from '../types'
import { namesOf, wordsIn } from './dom'
import { blockStyle } from './format'
import { isText } from './context'

export interface Anchor {
  /** The heading that the anchor is at or under. Undefined above the first heading. */
  heading?: Element
  isAtHeading: boolean
}

export interface Anchors {
  headings: Element[]
  named: Map<string, Anchor>
}

/** The id of the page's main part, which starts with its title. */
const TOP = 'main'

/** Sites make ids from a heading's words in many ways, which differ only in their punctuation. */
export const looseName = (text: string): string => wordsOfId(text).join('')

export function findAnchors(body: Element): Anchors {
  const headings: Element[] = []
  const named = new Map<string, Anchor>()
  /** Anchors that wait for the next text, since an anchor marks the text that follows it. */
  let waiting: string[] = []
  const settle = (isAtHeading: boolean): void => {
    const anchor = { heading: headings.at(-1), isAtHeading }
    for (const name of waiting) if (!named.has(name)) named.set(name, anchor)
    waiting = []
  }
  const visit = (element: Element, isInHeading: boolean): void => {
    const isHeading = !!blockStyle(element)?.startsWith('h')
    if (isHeading) headings.push(element)
    waiting.push(...namesOf(element))
    if (isHeading || isInHeading) settle(true)
    for (let child = element.firstChild; child; child = child.nextSibling) {
      if (child.nodeType === child.ELEMENT_NODE) visit(child as Element, isHeading || isInHeading)
      else if (child.nodeType === child.TEXT_NODE && child.textContent?.trim()) settle(false)
    }
  }
  visit(body, false)
  settle(false)

  const uses = new Map<string, number>()
  for (const heading of headings) {
    const words = looseName(wordsIn(heading))
    const count = uses.get(words) ?? 0
    uses.set(words, count + 1)
    // Markdown libraries call the second "Setup" `setup-1`.
    const name = `${words}${count || ''}`
    if (words && !named.has(name)) named.set(name, { heading, isAtHeading: true })
  }
  if (!named.has('top')) named.set('top', { isAtHeading: true })
  return { headings, named }
}

/** For each name in the source, the id on the site. `origins` has each heading block's element. */
export function sectionsOf(
  blocks: Block[],
  { headings, named }: Anchors,
  origins: Map<string, Element>,
): Map<string, string> {
  const nameOf = sectionNamer()
  const ids = new Map<Element | undefined, string>()
  for (const block of blocks.filter(isText)) {
    const text = /^h\d/.test(block.style) && plainTextOf(block.children).trim()
    const id = text && nameOf(text)
    const origin = origins.get(block._key)
    if (id && origin && !ids.has(origin)) ids.set(origin, id)
  }
  // A heading that became something else, as one in a callout does, belongs to the section above.
  let above = TOP
  for (const heading of headings) ids.set(heading, (above = ids.get(heading) ?? above))
  return new Map([...named].map(([name, { heading }]) => [name, ids.get(heading) ?? TOP]))
}

/** Rewrites the `#links` in blocks, wherever they are. */
export function followSections(value: unknown, sections: Map<string, string>): void {
  if (typeof value !== 'object' || !value) return
  if ('href' in value && typeof value.href === 'string' && value.href.startsWith('#')) {
    value.href = `#${sections.get(value.href.slice(1)) ?? value.href.slice(1)}`
  }
  for (const [field, inner] of Object.entries(value)) {
    if (!/^(asset|marks|cells)$/.test(field)) followSections(inner, sections)
  }
}
