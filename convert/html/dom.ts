// The few ways of looking through a page that work alike in a browser and in Node's small DOM.

/**
 * A test for tag names and classes, such as `kinds('b, .bold')`. In Node, `matches` would read its
 * selector anew for every element, and take most of an import's time.
 */
export function kinds(list: string): (element: Element) => boolean {
  const names = new Set(list.split(/,\s*/))
  const hasClasses = list.includes('.')
  return (element) =>
    names.has(element.localName) ||
    (hasClasses && classesOf(element).some((name) => names.has(`.${name}`)))
}

export const classesOf = (element: Element): string[] =>
  element.getAttribute('class')?.split(/\s+/) ?? []

export const attribute = (element: Element | null | undefined, name: string): string | undefined =>
  element?.getAttribute(name)?.trim() || undefined

export const findAll = (root: ParentNode, selector: string): Element[] =>
  Array.from(root.querySelectorAll(selector))

export const childrenOf = (element: Element): Element[] => Array.from(element.children)

/** The element itself, or the nearest one around it, that passes the test. */
export function nearest(
  element: Element | null,
  test: (element: Element) => unknown,
): Element | undefined {
  while (element && !test(element)) element = element.parentElement
  return element ?? undefined
}

/** Browsers rearrange what is nested more than about 500 deep, and reading it would fill the stack. */
const MAX_DEPTH = 400

export class TooDeep extends Error {}

export function checkDepth(element: Element, depth = 0): void {
  if (depth > MAX_DEPTH) {
    throw new TooDeep(`Lists, quotations or other elements are nested more than ${MAX_DEPTH} deep.`)
  }
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
    checkDepth(child, depth + 1)
  }
}

export const wordsIn = (element: Element): string => element.textContent.replace(/\s+/g, ' ').trim()

/** What a `#link` can call the element. */
export const namesOf = (element: Element): string[] =>
  [attribute(element, 'id'), element.localName === 'a' && attribute(element, 'name')].filter(
    (name) => typeof name === 'string',
  )

/** What follows the `#` of a URL. */
export function fragmentOf(address: string | undefined): string | undefined {
  const fragment = /#(.*)/.exec(address ?? '')?.[1]
  try {
    return fragment && decodeURIComponent(fragment)
  } catch {
    return fragment
  }
}

export function integer(element: Element, name: string): number | undefined {
  const value = parseInt(element.getAttribute(name) ?? '')
  return Number.isSafeInteger(value) ? value : undefined
}
