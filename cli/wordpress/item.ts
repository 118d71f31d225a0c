import { DomUtils, parseDocument } from 'htmlparser2'
import { decodePath } from '@/model/routes'
import type { XmlElement } from './wxr'

/** A post, a page, an attachment or a plugin's record. */
export interface Item {
  id: string
  /** Tells it from all others in every run, even from one with the same id. */
  key: string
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

/** An export may list an item twice, and Squarespace's gives different items the same id. */
export function readItems(channel: XmlElement): Item[] {
  const byId = new Map<string, Item[]>()
  return channel.all('item').flatMap((xml) => {
    const item = readItem(xml)
    const id = `${item.id || item.link} ${item.type}`
    if (!byId.has(id)) byId.set(id, [])
    const earlier = byId.get(id)!
    const atLink = earlier.filter(({ link }) => link === item.link)
    if (atLink.some(({ title, content }) => title === item.title && content === item.content)) {
      return []
    }
    const keyed = { ...item, key: earlier.length > 0 ? `${id} ${item.link} ${atLink.length}` : id }
    earlier.push(keyed)
    return keyed
  })
}

function readItem(xml: XmlElement): Omit<Item, 'key'> {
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
