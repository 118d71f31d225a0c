import { DomUtils, parseDocument } from 'htmlparser2'
import { decodePath } from '@/model/routes'
import type { XmlElement } from './wxr'

/** A post, a page, an attachment or a plugin's record. */
export interface Item {
  id: string
  type: string
  status: string
  title: string
  slug: string
  link: string
  parentId: string
  content: string
  excerpt: string
  /** Its custom fields. A key may have several values. */
  meta: Map<string, string[]>
  xml: XmlElement
}

export function readItem(xml: XmlElement): Item {
  const meta = new Map<string, string[]>()
  for (const field of xml.all('wp:postmeta')) {
    const key = field.get('wp:meta_key')
    meta.set(key, [...(meta.get(key) ?? []), field.get('wp:meta_value')])
  }
  return {
    id: xml.get('wp:post_id'),
    type: xml.get('wp:post_type') || 'post',
    status: xml.get('wp:status'),
    title: plainText(xml.get('title')),
    slug: decodePath(xml.get('wp:post_name')),
    link: xml.get('link'),
    parentId: xml.get('wp:post_parent'),
    content: xml.get('content:encoded'),
    excerpt: xml.get('excerpt:encoded'),
    meta,
    xml,
  }
}

export const metaOf = (item: Item | undefined, key: string): string =>
  item?.meta.get(key)?.[0] ?? ''

/** What the report calls an item. */
export const placeOf = ({ title, type, id }: Item): string =>
  `${title ? `"${title}"` : 'Untitled'} (${type} ${id})`

/** WordPress keeps titles, names and excerpts as HTML. */
export function plainText(html: string): string {
  const spaced = html.replace(/<(br|\/p|\/li|\/div|\/h\d)\b/gi, ' $&')
  const text = /[<&]/.test(html) ? DomUtils.innerText(parseDocument(spaced).children) : html
  return text.replace(/\s+/g, ' ').trim()
}

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
