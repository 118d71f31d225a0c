// Pictures, frames, players and buttons.
import { embedBlockFor } from '@/model/rich-text/blocks'
import { httpsUrl, readPastedAddress, safeHref, socialPostEmbed } from '@/model/rich-text/embeds'
import type { Block } from '../types'
import { attribute, findAll, integer, kinds, wordsIn } from './dom'
import { PLAIN, type Format } from './format'
import type { Run } from './paragraphs'
import { isText, referenceTo, type Reading } from './context'
import { addressOf, textBlock } from './text-block'

const isEmoji = kinds('.emoji, .wp-smiley')
const PICTURE_FILE = /\.(avif|gif|jpe?g|png|svg|webp)([?#]|$)/i

/** A page that loads its pictures late has a placeholder in `src`. */
export const pictureAddress = (element: Element): string | undefined =>
  ['data-lazy-src', 'data-src', 'src'].map((name) => attribute(element, name)).find(Boolean) ??
  attribute(element, 'srcset')?.split(/[\s,]/)[0]

export function readPicture(
  element: Element,
  format: Format,
  reading: Reading,
): Block[] | Run | undefined {
  const alt = attribute(element, 'alt')
  if (alt && isEmoji(element)) return { ...format, text: alt }
  const address = pictureAddress(element)
  const isTracker = integer(element, 'width') === 1 && integer(element, 'height') === 1
  if (!address || !reading.source.picture) return void reading.note('picture', element, alt)
  if (isTracker) return void reading.note('hidden', element, address)
  const fields = reading.source.picture(address, element)
  if (!fields) return undefined
  const linked = attribute(format.link, 'href')
  // Dropping a link to the picture's own larger copy loses nothing, and nor does a link that stays
  // on its words.
  if (linked && !PICTURE_FILE.test(linked) && !wordsIn(format.link!)) {
    reading.note('pictureLink', element, linked)
  }
  return [reading.keyed('image', { alt, caption: attribute(element, 'title'), ...fields })]
}

const isPlayer = kinds('audio, video, object, embed')

export const isEmbedded = (element: Element): boolean =>
  element.localName === 'iframe' || isPlayer(element) || element.hasAttribute('data-embed')

export function readEmbedded(element: Element, reading: Reading): Block[] {
  const address = addressOf(element)
  const title = attribute(element, 'title')
  const isGiven = element.hasAttribute('data-embed')
  const embed = embedBlockFor(address)
  if (!reading.textOnly) {
    if (embed?._type === 'video') return [reading.keyed('video', { url: embed.url, title })]
    const text = isGiven ? paragraphsOf(element, reading).join('\n\n') : ''
    const url = embed?.url ?? (text && httpsUrl(address)?.href)
    const author = attribute(element, 'data-author')
    if (url) return [reading.keyed('socialPost', { url, text: text || undefined, author })]
    const file = isPlayer(element) && address && readFile(address, title, element, reading)
    if (file) return [file]
  }
  const words = isGiven ? reading.read(element, PLAIN, true) : []
  if (!address || /^(about|data|javascript|blob):/i.test(address)) {
    reading.note('emptyFrame', element, title)
    return words
  }
  reading.note('frame', element, address)
  const link = { ...PLAIN, link: element, text: title ?? safeHref(address) ?? address }
  return [...words, ...textBlock([link], undefined, reading)]
}

function paragraphsOf(element: Element, reading: Reading): string[] {
  return reading
    .read(element, PLAIN, true)
    .filter(isText)
    .map(({ children }) => children.map(({ text }) => text).join(''))
}

const isPostCode = kinds('.twitter-tweet, .twitter-video, .bluesky-embed, .mastodon-embed')

/** The embed codes of X, Bluesky and Mastodon: the post, then "— its author" and a link to it. */
export function readSocialPost(quote: Element, reading: Reading): Block[] | undefined {
  const link =
    isPostCode(quote) && findAll(quote, 'a').findLast((a) => socialPostEmbed(attribute(a, 'href')))
  const url = link && readPastedAddress(addressOf(link))?.url
  if (!url) return undefined
  const lines = paragraphsOf(quote, reading)
  const author = /^[—–-]\s*(.*)/s.exec(lines.at(-1) ?? '')?.[1]
  const text = (author ? lines.slice(0, -1) : lines).join('\n\n')
  return [reading.keyed('socialPost', { url, text, author })]
}

export function readFile(
  address: string,
  title: string | undefined,
  element: Element,
  reading: Reading,
): Block | undefined {
  const fields = reading.source.file?.(address, element)
  return fields && reading.keyed('file', { title, ...fields })
}

const hasButtonClass = kinds('.wp-block-button__link')

export function readButton(link: Element, reading: Reading): Block[] | undefined {
  if (!link.hasAttribute('data-button') && !hasButtonClass(link)) return undefined
  const address = attribute(link, 'href')
  const label = paragraphsOf(link, reading).join(' ').replace(/\s+/g, ' ').trim()
  const target = address && label && reading.targetOf(address, link)
  if (!target) return undefined
  const fields = 'href' in target ? target : { target: referenceTo(target.id) }
  return [reading.keyed('button', { label, ...fields })]
}
