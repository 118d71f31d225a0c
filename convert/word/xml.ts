// Word's XML, by local names, which its ordinary and its strict format share.
import { DOMParser, XMLSerializer } from '@xmldom/xmldom'
import type JSZip from 'jszip'
import { DAMAGED } from './zip'
import { UserError } from '@/platform/errors'

/** Enough for some hundred pages. A small file of empty ones could fill the memory. */
const MAX_ELEMENTS = 200_000
const MAX_PARAGRAPHS = 20_000

export async function readXml(
  part: JSZip.JSZipObject | null | undefined,
): Promise<Element | undefined> {
  const text = await part?.async('string')
  if (text === undefined) return undefined
  if (/<!(DOCTYPE|ENTITY)/.test(text)) {
    throw new UserError('The file declares XML entities, which Word never does.')
  }
  const count = (tag: RegExp): number => text.match(tag)?.length ?? 0
  if (count(/<[^/]/g) > MAX_ELEMENTS || count(/<\w+:p\b/g) > MAX_PARAGRAPHS) {
    throw new UserError('The text is too large for an article. Split it into shorter documents.')
  }
  const errorHandler = (): never => {
    throw new UserError(DAMAGED)
  }
  return new DOMParser({ errorHandler }).parseFromString(text.trimStart(), 'text/xml')
    .documentElement
}

export const writeXml = (root: Element): string => new XMLSerializer().serializeToString(root)

/** In the order of the text, or all of them for `*`. xmldom's own search is slower. */
export function descendants(root: Element | undefined, name: string): Element[] {
  const found: Element[] = []
  const visit = (parent: Node): void => {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node.nodeType !== 1) continue
      if (name === '*' || (node as Element).localName === name) found.push(node as Element)
      visit(node)
    }
  }
  if (root) visit(root)
  return found
}

export const children = (parent: Element | undefined): Element[] =>
  Array.from(parent?.childNodes ?? []).filter((node): node is Element => node.nodeType === 1)

export const child = (parent: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((found, name) => children(found).find(({ localName }) => localName === name), parent)

/** The nearest element around this one that has one of the names. */
export function around(element: Element, ...names: string[]): Element | undefined {
  let outer = element.parentNode as Element | null
  while (outer && !names.includes(outer.localName)) outer = outer.parentNode as Element | null
  return outer ?? undefined
}

export const valueOf = (element: Element | undefined, name = 'val'): string | undefined =>
  element?.getAttributeNS(element.namespaceURI, name) || undefined

/** For a switch such as `<w:vanish/>`, which is on unless its value says otherwise. */
export const isOn = (element: Element | undefined): boolean =>
  !!element && !/^(0|false|off)$/.test(valueOf(element) ?? '')

/** A new element of the word-processing vocabulary, for the part that `near` is in. */
export function create(
  near: Element,
  name: string,
  attributes: Record<string, string> = {},
  ...inside: (Element | string)[]
): Element {
  const { ownerDocument } = near
  const { namespaceURI, prefix } = ownerDocument.documentElement
  const element = ownerDocument.createElementNS(namespaceURI, `${prefix ?? 'w'}:${name}`)
  for (const [key, value] of Object.entries(attributes)) {
    element.setAttributeNS(namespaceURI, `${prefix ?? 'w'}:${key}`, value)
  }
  for (const each of inside) {
    element.appendChild(typeof each === 'string' ? ownerDocument.createTextNode(each) : each)
  }
  return element
}

export const textRun = (near: Element, text: string): Element =>
  create(near, 'r', {}, create(near, 't', {}, text))

export function replace(element: Element, ...others: Element[]): void {
  for (const other of others) element.parentNode?.insertBefore(other, element)
  element.parentNode?.removeChild(element)
}

/** The child of that name, made if it is missing. */
export const ensured = (parent: Element, name: string): Element =>
  child(parent, name) ?? parent.insertBefore(create(parent, name), parent.firstChild)

export const wordsIn = (element: Element | undefined): string =>
  descendants(element, 't')
    .map(({ textContent }) => textContent)
    .join('')
    .trim()
