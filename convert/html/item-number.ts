// The number that the source shows before an item of a list.
import { findAll, integer, kinds, nearest } from './dom'

export const isList = kinds('ul, ol')

/** Word types out each item's bullet or number, in an element with this style. */
const WORD_MARKER = '[style*="mso-list"][style*="ignore" i]'
const ROMAN: Record<string, number> = { i: 1, v: 5, x: 10 }

export const wordMarkerOf = (paragraph: Element): string =>
  paragraph.querySelector(WORD_MARKER)?.textContent.trim() ?? ''

/** Whether the source shows something other than a plain number, such as "(a)" or "3.1". */
export function hasOwnLabel(item: Element): boolean {
  if (item.localName !== 'li') return !/^\W*\d+\W*$/.test(wordMarkerOf(item))
  return [item, nearest(item, isList)].some(
    (element) =>
      /^[ai]$/i.test(element?.getAttribute('type') ?? '') ||
      /-(alpha|roman)/.test(element?.getAttribute('style') ?? ''),
  )
}

const numbers = new WeakMap<Element, number>()

/** Follows HTML's `start`, `reversed` and `value`. A list is counted once, however long it is. */
export function htmlNumber(item: Element, list: Element): number | undefined {
  if (numbers.has(item)) return numbers.get(item)
  const items = findAll(list, 'li').filter((each) => nearest(each, isList) === list)
  const step = list.hasAttribute('reversed') ? -1 : 1
  let next = integer(list, 'start') ?? (step < 0 ? items.length : 1)
  for (const each of items) {
    const number = integer(each, 'value') ?? next
    numbers.set(each, number)
    next = number + step
  }
  return numbers.get(item)
}

/** Reads "3.", "2.3", "c)" and "(iii)" as 3. Gives nothing for another script's letters. */
export function wordNumber(paragraph: Element): number | undefined {
  const marker = wordMarkerOf(paragraph)
  const digits = /(\d{1,9})(\.0)?\D*$/.exec(marker)?.[1]
  if (digits) return Number(digits)
  const letters = lettersOf(paragraph)
  if (/^[ivx]+$/.test(letters) && !followsLetter(paragraph, letters)) {
    const values = [...letters].map((letter) => ROMAN[letter]!)
    return values.reduce(
      (sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value),
      0,
    )
  }
  return letters.length === 1 ? placeInAlphabet(letters) : undefined
}

const lettersOf = (paragraph: Element): string =>
  /([a-z]+)\W*$/.exec(wordMarkerOf(paragraph).toLowerCase())?.[1] ?? ''

const placeInAlphabet = (letter: string): number => parseInt(letter, 36) - 9

/** After "h.", "i." is the ninth letter and not a Roman one. */
function followsLetter(paragraph: Element, letter: string): boolean {
  const listOf = (element: Element): string | undefined =>
    /l\d+\s+level\d+/.exec(element.getAttribute('style') ?? '')?.[0]
  let before = paragraph.previousElementSibling
  while (before && listOf(before) !== listOf(paragraph)) before = before.previousElementSibling
  return (
    !!before && placeInAlphabet(lettersOf(before)) === placeInAlphabet(letter) - 1 && !letter[1]
  )
}
