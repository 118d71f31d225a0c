// Turns [shortcodes] into HTML. A plugin's are taken out, and the text between their tags stays.
// One that is not known to be harmless holds its post back.
import {
  replace as replaceShortcodes,
  type ReplaceCallback,
  type ShortcodeInstance as Shortcode,
} from '@wordpress/shortcode'
import { classHolds } from '@/convert/css-allowlist'
import { notAsSaid, unknownShortcode } from '@/convert/holds'
import { BUILDER, readBox } from './page-builders'
import type { PostContext } from './context'
import { isEditorsRemark, isHarmlessBox, isHarmlessShortcode, isSubscript } from './allowlists'
import { escapeHtml, plainText } from './item'
import { addressOf } from './media-library'
import { withCodeAside } from './code-blocks'
import { buttonLink, embed, figure, fileLink, gallery, libraryPictures, picture } from './markup'
import { boxVisibility, CONDITIONAL } from './visibility'

type Handler = (shortcode: Shortcode, context: PostContext) => string | undefined

/** The package's types omit that it passes an instance, and keeps the tag if it gets nothing back. */
const replace = (
  name: string,
  text: string,
  expand: (each: Shortcode) => string | undefined,
): string => replaceShortcodes(name, text, expand as ReplaceCallback)

const value = (shortcode: Shortcode, ...keys: (string | number)[]): string =>
  plainText(keys.map((key) => shortcode.get(key)).find(Boolean) ?? '').replace(/^=/, '')

const idsIn = (list: string): string[] => list.match(/\d+/g) ?? []

const caption: Handler = (shortcode) => {
  const [, image = '', words = shortcode.content] =
    /((?:<a [^>]+>\s*)?<img [^>]+>(?:\s*<\/a>)?)(.*)/is.exec(shortcode.content ?? '') ?? []
  return figure(image, `${shortcode.get('caption') ?? ''} ${words ?? ''}`)
}

const pictures: Handler = (shortcode, context) => {
  // A gallery shows square thumbnails, and usually links each to its whole picture.
  if (
    value(shortcode, 'link') === 'none' &&
    !/^(medium|large|full)$/.test(value(shortcode, 'size'))
  ) {
    context.hold({
      cause: 'Its gallery showed only cropped thumbnails, and here the pictures are whole.',
      advice: 'If visitors may see them whole, add --ignore thumbnails.',
      name: 'thumbnails',
    })
  }
  const ids = idsIn(value(shortcode, 'ids', 'include', 'images', 'image', 'gallery_ids'))
  if (ids.length > 0) return libraryPictures(ids, context)
  const excluded = idsIn(value(shortcode, 'exclude'))
  const attached = context.library
    .uploadedTo(value(shortcode, 'id') || context.item.id)
    .filter((each) => /\.(jpe?g|png|gif|webp|avif)$/i.test(addressOf(each)))
  return gallery(attached.filter(({ id }) => !excluded.includes(id))) || undefined
}

const player: Handler = (shortcode, context) => {
  const address = value(
    shortcode,
    'src',
    'mp4',
    'mp3',
    'm4a',
    'm4v',
    'ogg',
    'webm',
    'wav',
    'mov',
    0,
  )
  return address ? playerOf(address, context) : undefined
}

const playerOf = (address: string, context: PostContext): string =>
  /\.\w{3,4}(\?|$)/.test(address) ? fileLink(address) : embed(address, context)

const embedded =
  (prefix = ''): Handler =>
  (shortcode, context) => {
    const given =
      plainText(shortcode.content ?? '') || value(shortcode, 'url', 'link', 'src', 'id', 0)
    const address = /^[\w-]+$/.test(given) ? prefix + given : given
    return /^https?:/.test(address) ? embed(address, context) : undefined
  }

const button: Handler = (shortcode) => {
  const address = value(shortcode, 'url', 'link', 'href', 'button_url')
  const words = plainText(shortcode.content ?? '') || value(shortcode, 'text', 'button_text')
  return address && words ? buttonLink(address, words) : undefined
}

/** A shortcode that the owner says is a picture names it by its URL or its id, or encloses it. */
const ownPicture: Handler = (shortcode, context) => {
  const { content = '', attrs } = shortcode
  if (/<img\s/i.test(content)) return caption(shortcode, context)
  const isPicture = (text = ''): boolean => /^\S+\.(jpe?g|png|gif|webp|avif|svg)(\?|$)/i.test(text)
  const given = [...Object.values(attrs.named), ...attrs.numeric, content.trim()]
  const address = value(shortcode, 'src') || plainText(given.find(isPicture) ?? '')
  const words = [value(shortcode, 'caption', 'title')].map(escapeHtml)
  if (!isPicture(content.trim())) words.push(content)
  if (address) return figure(picture(address, value(shortcode, 'alt')), words.join(' '))
  const ids = idsIn(value(shortcode, 'id', 'ids', 'image'))
  return ids.length > 0 ? libraryPictures(ids, context) + words.join(' ') : undefined
}

/** WordPress's own, Jetpack's, and those of the page builders WPBakery and Divi. */
const HANDLERS = new Map<string, Handler>(
  Object.entries({
    caption,
    wp_caption: caption,
    gallery: pictures,
    slideshow: pictures,
    vc_gallery: pictures,
    vc_single_image: pictures,
    et_pb_gallery: pictures,
    audio: player,
    video: player,
    embed: embedded(),
    tweet: embedded('https://x.com/i/web/status/'),
    youtube: embedded('https://youtu.be/'),
    vimeo: embedded('https://vimeo.com/'),
    vc_video: embedded(),
    et_pb_video: embedded(),
    button,
    et_pb_button: button,
    fusion_button: button,
    et_pb_image: (each) => figure(picture(value(each, 'src'), value(each, 'alt'))),
    vc_custom_heading: (each) => `<h2>${escapeHtml(value(each, 'text'))}</h2>`,
    playlist: (each, { library }) =>
      idsIn(value(each, 'ids'))
        .flatMap((id) => library.byId(id) ?? [])
        .map((track) => fileLink(addressOf(track)))
        .join('') || undefined,
  }),
)

/** What stands between their tags is a program or encoded, and no text. */
const NOT_TEXT = /^(vc_raw_(html|js)|vc_gmaps|fusion_code|contact-form)$/
/** Plugins older than shortcodes wrote `[name:value]`. */
const WITH_COLON = /\[([a-z][\w-]+):(?!\/\/|:)([^\s[\]][^[\]\n]*)\]/gi
const OPENING = /\[([a-z_][\w-]*)(?=[\s\]/=])/gi
const CLOSING = /\[\/([\p{L}\p{N}_-]+)\]/gu

/** With `areCertain`, whatever is in brackets is a shortcode, as in a Shortcode block. */
export function expandShortcodes(html: string, context: PostContext, areCertain = false): string {
  // Noncharacters mark what has been put aside, since no text has them.
  const aside: string[] = []
  const putAside = (text: string): string => `\uFDD0${aside.push(text) - 1}\uFDD1`
  const restore = (text: string): string =>
    text.replace(/\uFDD0(\d+)\uFDD1/g, (_, index: string) => restore(aside[Number(index)] ?? ''))

  const holdUnlessKnown = (name: string): void => {
    if (!isKnown(name, context)) context.hold(unknownShortcode('shortcode', name))
  }

  let text = withCodeAside(html.replace(/[\uFDD0\uFDD1]/g, ''), context, (code) => {
    // WordPress runs shortcodes in a <pre> too, but not in a highlighter's listing.
    const mayRun = /^<(pre|code|kbd)\b(?! data-language)/.test(code)
    for (const [, name = ''] of mayRun ? code.matchAll(CLOSING) : []) {
      if (code.includes(`[${name}`)) holdUnlessKnown(name)
    }
    return putAside(code)
  })
  if (!text.includes('[')) return restore(text)
  // [[gallery]] is how a writer shows a shortcode without running it.
  text = text.replace(/\[(\[([a-z][\w-]*)[^[\]]*\])\]/g, (all, shown: string, name: string) =>
    HANDLERS.has(name) ? putAside(shown) : all,
  )

  text = withoutSwitchedOff(text, context)

  const removed = new Set<string>()
  const kept = new Set<string>()
  text = text.replace(WITH_COLON, (all, name: string, given: string, at: number, whole: string) => {
    if (!/^https?:\/\/[^\s,|]+$/.test(given) || !standsAlone(whole, at, at + all.length)) {
      kept.add(all)
      if (standsAlone(whole, at, at + all.length)) holdUnlessKnown(name)
      return all
    }
    context.note(`Replaced the shortcode [${name}:…] with its URL, ${given}. Check it.`)
    return playerOf(plainText(given), context)
  })
  let hasBoxes = false
  for (const name of namesIn(text)) {
    const before = text
    const expand = (shortcode: Shortcode): string | undefined => {
      const { content = '' } = shortcode
      if (BUILDER.test(name) && boxVisibility(shortcode.attrs.named) !== 'always') {
        context.hold(CONDITIONAL)
      }
      const classes = value(shortcode, 'class', 'el_class', 'module_class', 'custom_class')
      classHolds(classes.split(/\s+/)).forEach(context.hold)
      const kind = context.shortcodes.get(name.toLowerCase())
      const handler = kind ? kind === 'picture' && ownPicture : HANDLERS.get(name)
      const handled = handler && handler(shortcode, context)
      if (handled) return `\n\n${handled}\n\n`
      if (!areCertain && !isShortcode(shortcode, before)) {
        if (/^(?!sic$)[a-z]{2}|_|^TOC$/.test(name)) kept.add(describe(shortcode))
        if (mayBeShortcode(shortcode, before)) holdUnlessKnown(name)
        return undefined
      }
      holdUnlessKnown(name)
      if (kind && kind !== 'text') context.hold(notAsSaid(name, kind))
      const inner = NOT_TEXT.test(name) ? '' : replace(name, content, expand)
      if (kind === 'text' && content) return inner
      if (!BUILDER.test(name)) {
        removed.add(describe(shortcode))
        return inner
      }
      hasBoxes = true
      const box = readBox(shortcode, inner)
      if (box.loss) removed.add(box.loss)
      return box.html
    }
    text = replace(name, text, expand)
    // Shortcodes of one name inside one another leave the outer closing tag.
    if (text !== before) text = text.replaceAll(`[/${name}]`, '')
  }
  // The opening tag may have been in an earlier block.
  text = text.replace(CLOSING, (stray, name: string) => {
    if (context.shortcodes.get(name.toLowerCase()) === 'text') return ''
    holdUnlessKnown(name)
    kept.add(stray)
    return stray
  })

  if (hasBoxes) context.note('It was laid out with a page builder. The layout is left out.')
  if (removed.size > 0) {
    context.note(
      `Left out shortcodes that only WordPress can run, but kept any text between their tags: ${restore([...removed].join(', '))}. Check what they showed.`,
    )
  }
  if (kept.size > 0) {
    context.note(`Kept as text: ${[...kept].join(', ')}. If that was a shortcode, delete it.`)
  }
  return restore(text)
}

const isKnown = (name: string, { shortcodes }: PostContext): boolean =>
  shortcodes.has(name.toLowerCase()) ||
  (BUILDER.test(name) ? isHarmlessBox(name.replace(BUILDER, '')) : isHarmlessShortcode(name))

const namesIn = (text: string): Set<string> =>
  new Set([...text.matchAll(OPENING)].map(([, name]) => name!))

/** Runs before the others, so that nothing inside such a box is read or reported. */
function withoutSwitchedOff(text: string, { note }: PostContext): string {
  for (const name of namesIn(text)) {
    if (!BUILDER.test(name)) continue
    text = replace(name, text, ({ attrs }) => {
      if (boxVisibility(attrs.named) !== 'never') return undefined
      note(`Left out a [${name}] that was switched off.`)
      return ''
    })
  }
  return text
}

const standsAlone = (text: string, start: number, end: number): boolean =>
  /(^|[\n>])[ \t]*$/.test(text.slice(Math.max(0, start - 80), start)) &&
  /^[ \t]*($|[\r\n<])/.test(text.slice(end, end + 80))

const isBare = ({ attrs }: Shortcode): boolean =>
  attrs.numeric.length + Object.keys(attrs.named).length === 0

/** An export does not say which shortcodes the site had, and writers use brackets too. */
function isShortcode(shortcode: Shortcode, text: string): boolean {
  const { tag, type, attrs } = shortcode
  if (type !== 'single' || Object.keys(attrs.named).length > 0) return true
  if (text.includes(`[/${tag}]`)) return true
  if (!isBare(shortcode))
    return /_|^wpvideo$|^gist$/.test(tag) || /^=?https?:/.test(attrs.numeric[0]!)
  const isAlone = new RegExp(`(^|<p[^>]*>)\\s*\\[${tag}\\]\\s*($|</p>)`, 'm').test(text)
  return /^[a-z]/.test(tag) && (isAlone || BUILDER.test(tag))
}

/** `[paywall]` in a sentence, or `[paywall gold]` on its own line, may start what was locked. */
function mayBeShortcode(shortcode: Shortcode, text: string): boolean {
  const { tag } = shortcode
  const isAlone = new RegExp(`(^|<p[^>]*>)\\s*\\[${tag}( [^[\\]]*)?\\]\\s*($|</p>)`, 'm').test(text)
  if (isSubscript(tag) && !new RegExp(`(?<![\\w\\]])\\[${tag}\\b`).test(text)) return false
  const signs = [isAlone, isBare(shortcode), /^[a-z_]/.test(tag)]
  return tag.length > 3 && !isEditorsRemark(tag) && signs.filter(Boolean).length >= 2
}

function describe({ tag, attrs }: Shortcode): string {
  const shown = Object.entries(attrs.named)
    .filter(([, text]) => text)
    .map(([key, text]) => `${key}="${text}"`)
  return `[${[tag, ...attrs.numeric, ...shown].join(' ')}]`
}
