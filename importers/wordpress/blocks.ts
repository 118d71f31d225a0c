// Turns the block editor's blocks into HTML. Most have saved theirs, and need nothing.
import { autop } from '@wordpress/autop'
import { parse } from '@wordpress/block-serialization-default-parser'
import { notAsSaid, unknownSetting, unknownShortcode } from '@/convert/holds'
import { videoEmbed } from '@/model/rich-text/embeds'
import { unknownFields } from './access-rules'
import type { PostContext } from './context'
import { isHarmlessBlock, isHarmlessBlockSetting } from './allowlists'
import { escapeHtml, metaOf, plainText } from './item'
import { embed, figure, libraryPictures, link, picture } from './markup'
import { expandShortcodes } from './shortcodes'
import { blockVisibility, CONDITIONAL } from './visibility'

type Block = ReturnType<typeof parse>[number]
type Attributes = Record<string, unknown>

/** They hold no words, and mean nothing without WordPress's layout. */
const SPACING = ['core/spacer', 'core/more', 'core/nextpage', 'core/paragraph', 'core/shortcode']
/** Blocks that WordPress fills from a query, so their inner blocks are only templates. */
const LOOKUPS = ['core/query', 'core/comments', 'core/navigation', 'core/post-comments']
const MAX_PATTERNS = 200

export function renderContent(context: PostContext): string {
  const { item, items, shortcodes, note, hold } = context
  const dynamic = new Set<string>()
  let patterns = 0

  const render = (block: Block, within: string[]): string => {
    const name = block.blockName
    const attributes: Attributes = block.attrs ?? {}
    if (!name) return classicHtml(block.innerHTML, context)
    const visibility = blockVisibility(attributes)
    if (visibility === 'never') {
      note(`Left out a hidden ${name} block.`)
      return ''
    }
    if (visibility === 'sometimes') hold(CONDITIONAL)
    const kind = shortcodes.get(name)
    const isLeftOut = name.startsWith('core/') && !hasText(block)
    if (!kind && !isLeftOut && !isHarmlessBlock(name)) hold(unknownShortcode('block', name))
    // The settings of a block that is left out can hide nothing.
    else if (kind || hasText(block)) {
      for (const key of unknownSettings(attributes)) hold(unknownSetting('block setting', key))
    }

    if (kind === 'code' || kind === 'picture') {
      const html = (kind === 'code' ? asCode : asPicture)(block, context)
      if (html) return html
      hold(notAsSaid(name, kind))
    }
    if (name === 'core/freeform') return classicHtml(block.innerHTML, context)
    if (name === 'core/block') {
      const id = String(attributes.ref)
      const pattern = items.get(id)
      // WordPress shows a pattern only while it is public.
      const isShown = pattern?.status === 'publish' && !pattern.xml.get('wp:post_password')
      if (isShown && !within.includes(id) && patterns++ < MAX_PATTERNS) {
        unknownFields(pattern).forEach(hold)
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

const hasText = ({ blockName, innerHTML, innerBlocks }: Block): boolean =>
  !LOOKUPS.includes(blockName ?? '') &&
  (blockName === 'core/block' || innerBlocks.length > 0 || innerHTML.trim() !== '')

const unknownSettings = (attributes: Attributes): string[] =>
  Object.keys(attributes).filter(
    (key) =>
      !isHarmlessBlockSetting(key) &&
      !/^(null|""|\[\]|\{\})$/.test(JSON.stringify(attributes[key])),
  )

const settingOf = ({ attrs }: Block, ...keys: string[]): string =>
  String(keys.map((key) => attrs?.[key]).find((value) => value && typeof value !== 'object') ?? '')

/** A plugin's block keeps its code in a setting, or in the HTML that it saved. */
function asCode(block: Block, context: PostContext): string | undefined {
  if (block.innerBlocks.length > 0) return undefined
  const code = settingOf(block, 'code', 'content', 'source')
  if (code) {
    const language = escapeHtml(settingOf(block, 'language', 'lang'))
    return `<pre data-language="${language}"><code>${escapeHtml(code)}</code></pre>`
  }
  const html = block.innerHTML.trim()
  return html && expandShortcodes(/<pre\b/.test(html) ? html : `<pre>${html}</pre>`, context)
}

function asPicture(block: Block, context: PostContext): string | undefined {
  if (block.innerBlocks.length > 0) return undefined
  if (/<img\s/.test(block.innerHTML)) return expandShortcodes(block.innerHTML, context)
  const address = settingOf(block, 'url', 'src', 'imageUrl', 'mediaUrl')
  const id = settingOf(block, 'id', 'imageId', 'mediaId')
  if (!address) return id && libraryPictures([id], context)
  return figure(picture(address, settingOf(block, 'alt')), escapeHtml(settingOf(block, 'caption')))
}

/** The classic editor saves a paragraph as an empty line, and an embed as a URL on its own. */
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
