import { DomUtils, parseDocument } from 'htmlparser2'
import { markOfTag, plainLine } from '@/convert/html/one-line'
import { withAmpersandsEscaped } from '@/convert/raw-code'
import type { MarkedText } from '@/model/rich-text/plain-text'
import { decodePath } from '@/model/urls/routes'
import type { XmlElement } from './parse-export'

/** A post, a page, an attachment or a plugin's record. */
export interface Item {
  id: string
  /** Identifies the item across runs, even if another has the same id. */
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
  if (!/[<&]/.test(html)) return plainLine([{ text: html }])
  const spaced = withTextEscaped(html).replace(/<(br|\/p|\/li|\/div|\/h\d)\b/gi, ' $&')
  return plainLine(spansOf(parseDocument(spaced).children, []))
}

/** A tag that is never closed and has no attributes, as in `Vec<T>`, is part of the text. */
function withTextEscaped(html: string): string {
  const closed = new Set(html.toLowerCase().match(/(?<=<\/)[\w:-]+/g))
  return withAmpersandsEscaped(html).replace(
    /<([a-z][\w:-]*)(?=(\s*\/>|\s[\w\s:-]*=\s*["']|\s+[\w:-]+=[^<>]*>)?)/gi,
    (tag, name: string, attributes?: string) =>
      attributes || closed.has(name.toLowerCase()) || /^(br|wbr|hr|p|li)$/i.test(name)
        ? tag
        : `&lt;${name}`,
  )
}

function spansOf(
  nodes: ReturnType<typeof parseDocument>['children'],
  marks: string[],
): MarkedText[] {
  return nodes.flatMap((node) => {
    if (DomUtils.isText(node)) return { text: node.data, marks }
    if (!DomUtils.isTag(node) || /^(script|style)$/.test(node.name)) return []
    const mark = markOfTag(node.name)
    return spansOf(node.children, mark ? [mark, ...marks] : marks)
  })
}

export const escapeHtml = (text: string): string =>
  text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
