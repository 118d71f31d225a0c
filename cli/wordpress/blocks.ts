// Turns the block editor's blocks into HTML. Most have saved theirs, and need nothing.
import { autop } from '@wordpress/autop'
import { parse } from '@wordpress/block-serialization-default-parser'
import { videoEmbed } from '@/model/embeds'
import type { PostContext } from './context'
import { escapeHtml, metaOf, plainText } from './item'
import { embed, link, picture } from './markup'
import { expandShortcodes } from './shortcodes'
import { blockVisibility } from './visibility'

type Block = ReturnType<typeof parse>[number]
type Attributes = Record<string, unknown>

/** They hold no words, and mean nothing without WordPress's layout. */
const SPACING = ['core/spacer', 'core/more', 'core/nextpage', 'core/paragraph', 'core/shortcode']
/** Their inner blocks are templates for what WordPress looks up. */
const LOOKUPS = ['core/query', 'core/comments', 'core/navigation', 'core/post-comments']
const MAX_PATTERNS = 200

export function renderContent(context: PostContext): string {
  const { item, items, note } = context
  const dynamic = new Set<string>()
  let patterns = 0

  const render = (block: Block, within: string[]): string => {
    const name = block.blockName
    const attributes: Attributes = block.attrs ?? {}
    if (!name || name === 'core/freeform') return classicHtml(block.innerHTML, context)
    if (blockVisibility(attributes) === 'never') {
      note(`Left out a hidden ${name} block.`)
      return ''
    }
    if (name === 'core/block') {
      const id = String(attributes.ref)
      const pattern = items.get(id)
      // WordPress shows a pattern only while it is public.
      const isShown = pattern?.status === 'publish' && !pattern.xml.get('wp:post_password')
      if (isShown && !within.includes(id) && patterns++ < MAX_PATTERNS) {
        return renderAll(pattern.content, [...within, id])
      }
      note(`Left out the pattern ${id}, which is not public or not in the export.`)
      return ''
    }
    if (name === 'core/shortcode') return classicHtml(block.innerHTML, context, true)

    const inner = LOOKUPS.includes(name)
      ? []
      : block.innerBlocks.map((each) => render(each, within))
    // The mark keeps shortcodes in the inner blocks from being read twice.
    const own = expandShortcodes(block.innerContent.map((part) => part ?? '\0').join(''), context)
    const html = own.replace(/\0/g, () => inner.shift() ?? '')
    const rendered = special(name, attributes, html, context) ?? html
    if (LOOKUPS.includes(name) || (!rendered.trim() && !SPACING.includes(name))) {
      dynamic.add(name.replace('core/', '') + wordsIn(attributes))
      return ''
    }
    return rendered
  }
  const renderAll = (content: string, within: string[]): string =>
    parse(content)
      .map((block) => render(block, within))
      .join('\n')

  const html = renderAll(item.content, [])
  if (dynamic.size > 0) {
    note(`Left out blocks that only WordPress can fill: ${[...dynamic].join(', ')}.`)
  }
  return html
}

/** The classic editor saves a paragraph as an empty line, and an embed as an address on its own. */
function classicHtml(text: string, context: PostContext, isShortcode = false): string {
  return autop(expandShortcodes(text, context, isShortcode)).replace(
    /<p(?: [^>]*)?>\s*(https?:\/\/[^\s<>"]+)\s*<\/p>/g,
    (_, address: string) => embed(plainText(address), context),
  )
}

function special(
  name: string,
  attributes: Attributes,
  html: string,
  context: PostContext,
): string | undefined {
  const text = (key: string): string => (typeof attributes[key] === 'string' ? attributes[key] : '')
  if (/^core(\/embed$|-embed\/)/.test(name) && text('url')) {
    const caption = /<figcaption[^>]*>(.*)<\/figcaption>/s.exec(html)?.[1] ?? ''
    // A video shows a plain caption as its title.
    const isTitle = videoEmbed(text('url')) && !/<a\b/.test(caption)
    if (isTitle) return embed(text('url'), context, plainText(caption))
    return `${embed(text('url'), context)}<p>${caption}</p>`
  }
  switch (name) {
    case 'core/cover':
    case 'core/cover-image':
      // Earlier versions make the picture a background.
      return text('url') && !/<(img|video)\b/.test(html)
        ? picture(text('url'), text('alt')) + html
        : html
    case 'core/file':
      // A preview and a button repeat the link.
      return html.replace(/<object\b.*?<\/object>|(?<=<\/a>\s*)<a [^>]*file__button.*?<\/a>/gs, '')
    case 'core/verse':
      return html
        .trim()
        .replace(/<(\/?)pre\b/g, '<$1p')
        .replaceAll('\n', '<br>')
    case 'core/social-link':
      return `<li>${link(text('url'), text('label') || text('service'))}</li>`
    case 'core/footnotes':
      return footnotes(metaOf(context.item, 'footnotes'))
  }
  return undefined
}

/** WordPress keeps the notes apart from the text, as JSON. */
function footnotes(json: string): string {
  try {
    const notes: { id: string; content: string }[] = JSON.parse(json)
    return `<ol>${notes.map(({ id, content }) => `<li id="${escapeHtml(id)}">${content}</li>`).join('')}</ol>`
  } catch {
    return ''
  }
}

/** A plugin's block may keep what staff wrote in its settings. The report then quotes it. */
function wordsIn(attributes: Attributes): string {
  const texts = (value: unknown, key = ''): string[] => {
    if (typeof value === 'object')
      return Object.entries(value ?? {}).flatMap(([k, v]) => texts(v, k))
    return typeof value === 'string' && /\S\s+\S/.test(value) && key !== 'className' ? [value] : []
  }
  const words = texts(attributes).map((each) => `"${plainText(each)}"`)
  return words.length > 0 ? ` (${words.join(', ')})` : ''
}
