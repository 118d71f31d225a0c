// What a Hugo shortcode, a Liquid tag or an MDX component becomes. Themes make up their own, so
// each is told by its name, whichever of the three it is written in. Any that is not listed here
// may have hidden its text, and holds its post back.
import { notAsSaid, unknownShortcode } from '../../holds'
import { lookHolds } from '../attributes'
import { isData } from '../front-matter'
import { codeHtml, destination, embedHtml, escaped, opening, toneOf } from '../html'
import { simplified } from '../names'
import { quoted } from '../notes'
import { Cursor, Scan } from '../preprocess'
import { asShown } from './code'
import { leaveOutComment } from './comments'
import { omittedHtmlRule } from './omitted-html'

export interface Tag {
  name: string
  /** The opening tag, as typed. */
  source: string
  /** The arguments that have no name, and those that have one. */
  values: string[]
  named: Map<string, string>
  /** What stands between it and its closing tag. */
  inner?: string
}

/** `get` gives the first of some named arguments. Undefined if the tag is not as expected. */
type Reader = (tag: Tag, at: Cursor, get: Getter) => string | undefined
type Getter = (keys: string) => string | undefined

const READERS: [names: string, Reader][] = [
  ['comment', (_, at) => leaveOutComment(at)],
  ['highlight code codeblock codetoggle prism mermaid katex math', code],
  ['figure img image picture', picture],
  ['youtube youtubelite liteyoutube youtubeembed vimeo video', video],
  ['gallery', gallery],
  ['tweet x twitter', tweet],
  ['gist', gist],
  ['note tip info warning caution danger important', callout],
  ['alert notice admonition callout aside hint', callout],
  ['details collapse expand accordion', details],
  ['quote blockquote', quotation],
  ['rawhtml html unsafe', ({ inner }, at) => inner && withHtmlShown(inner, at)],
  ['center fragment', ({ inner }, at) => inner && contentOf(inner, at)],
  ['tabs tab tabitem steps columns column card cardgrid', withoutLook],
  // The site makes a table of contents for each article.
  ['toc tableofcontents', ({ inner }) => (inner ? undefined : '')],
]
const readers = new Map(
  READERS.flatMap(([names, reader]) => names.split(' ').map((name) => [name, reader])),
)

export function expandTag(tag: Tag, at: Cursor): string {
  const get: Getter = (keys) =>
    keys
      .split(' ')
      .map((key) => tag.named.get(key))
      .find(Boolean)
  for (const hold of [...tag.named].flatMap((each) => lookHolds(...each))) at.hold(hold)
  const kind = at.context.shortcodes?.get(tag.name.toLowerCase())
  const reader = kind
    ? { text: withoutLook, code, picture }[kind]
    : readers.get(simplified(tag.name))
  const markdown = reader?.(tag, at, get)
  if (markdown !== undefined) return markdown
  if (kind && kind !== 'text') at.hold(notAsSaid(tag.name, kind))
  else if (!reader) at.hold(unknownShortcode('shortcode', tag.name))
  return withoutLook(tag, at, get)
}

/** A closing tag whose opening was not read, so that its text stands among the rest. */
export function strayClosing(name: string, at: Cursor): string {
  const isKnown =
    at.context.shortcodes?.get(name.toLowerCase()) === 'text' || /^(raw|html|rawhtml)$/.test(name)
  if (!isKnown) at.hold({ cause: `It has a closing tag "${name}" that nothing opens.` })
  return ''
}

/** Arguments as Hugo and Liquid write them: `one "two words" key=value`. */
export function readArguments(
  typed: string,
  valueOf = (bare: string): string => bare,
): Pick<Tag, 'values' | 'named'> {
  const argument = /(?:([\w-]+)\s*=\s*)?(?:"((?:\\.|[^"\\])*)"|'([^']*)'|`([^`]*)`|(\S+))/g
  const values: string[] = []
  const named = new Map<string, string>()
  for (const [, key, double, single, raw, bare = ''] of typed.matchAll(argument)) {
    const value = double?.replaceAll('\\"', '"') ?? single ?? raw ?? (key ? valueOf(bare) : bare)
    if (key) named.set(key.toLowerCase(), value)
    else values.push(value)
  }
  return { values, named }
}

/** What is between two tags: blocks if it starts on a line of its own, else part of a sentence. */
export function contentOf(inner: string, at: Cursor, before = '', after = ''): string {
  return /^[ \t]*\n/.test(inner) ? at.wrap(before, inner, after) : before + at.expand(inner) + after
}

/** A Hugo site has such a shortcode in order to show HTML that it would otherwise leave out. */
function withHtmlShown(inner: string, at: Cursor): string {
  const rules = at.scan.rules.filter((rule) => rule !== omittedHtmlRule)
  const scan = new Scan(at.scan.text, at.context, rules)
  return contentOf(inner, new Cursor(scan, at.start, at.end, at.line))
}

/**
 * For a tag that has no matching block here: keeps its text, title and link, and drops its styling.
 */
function withoutLook({ name, source, inner, values }: Tag, at: Cursor, get: Getter): string {
  const text = inner?.trim() ? inner : undefined
  const title = get('title label text')
  const href = get('href to url link') ?? values.find((value) => /^https?:\/\//.test(value))
  const kept = text ? ', and its text was kept' : href ? ', and its link was kept' : ''
  if (!text || !at.context.shortcodes?.has(name.toLowerCase())) {
    at.note(`${quoted(source)} was left out${kept}. Check whether the article needs it.`)
  }

  const link = (words: string): string => `[${words}](${destination(href ?? '')})`
  if (!text) return href ? link(title ?? href) : ''
  if (href && !/\n\s*\n|\]\(/.test(text.trim())) return link(at.expand(text.trim()))
  const heading = href ? link(title ?? href) : title && `**${title.trim()}**`
  return contentOf(heading ? `\n${heading}\n\n${at.unindented(text)}` : text, at)
}

function code(tag: Tag, at: Cursor, get: Getter): string | undefined {
  const { name, values, inner } = tag
  const typed = inner === undefined ? get('code') : asShown(at.unindented(inner), at)
  if (!typed) return undefined
  if (/^\s*```/.test(typed)) return inner && withoutLook(tag, at, get)
  const isDrawn = /mermaid|katex|math/i.test(name)
  if (isDrawn) at.note('The site draws no diagrams or formulas, so this one is shown as code.')
  if (at.margin === undefined && !typed.includes('\n')) {
    const ticks = '`'.repeat(
      Math.max(0, ...(typed.match(/`+/g) ?? []).map(({ length }) => length)) + 1,
    )
    return `${ticks} ${typed} ${ticks}`
  }
  const language = isDrawn ? name : (get('lang language') ?? values[0])
  const title = get('title caption')
  const label = title ? `<p>${escaped(title)}</p>` : ''
  return at.block(label + codeHtml(typed.replace(/^[ \t]*\n/, '').trimEnd(), language))
}

function picture({ values, inner }: Tag, at: Cursor, get: Getter): string | undefined {
  const src = get('src image_path path url file image') ?? values.find((each) => each.includes('.'))
  if (!src) return undefined
  const image = opening('img', { src, alt: get('alt') })
  const credit = get('attrlink') ? `[${get('attr') ?? ''}](${get('attrlink')})` : get('attr')
  const unnamed = values.filter((value) => value !== src && value.includes(' '))
  const caption = [get('title'), get('caption description'), ...unnamed, inner?.trim(), credit]
    .filter(Boolean)
    .join(' ')
  if (!caption) return at.block(`<figure>${image}</figure>`)
  return at.wrap(`<figure>${image}<figcaption>`, caption, '</figcaption></figure>')
}

/** Jekyll's themes list a gallery's pictures in the front matter. */
function gallery(_: Tag, at: Cursor, get: Getter): string | undefined {
  const listed = [at.context.data[get('id') ?? 'gallery']].flat().filter(isData)
  const pictures = listed.map((each) => {
    const { image_path: src, alt, title } = each as Record<string, string | undefined>
    return typeof src === 'string' ? opening('img', { src, alt, title }) : ''
  })
  if (pictures.length === 0 || pictures.includes('')) return undefined
  return at.wrap(pictures.join(''), get('caption') ?? '', '')
}

function video({ name, values }: Tag, at: Cursor, get: Getter): string | undefined {
  const id = get('id videoid src url') ?? values[0]
  const provider = get('provider') ?? name
  const start = get('start')
  const url = id?.includes('://')
    ? id
    : /youtube/i.test(provider)
      ? `https://www.youtube.com/watch?v=${id?.replace('?', '&')}${start ? `&t=${start}` : ''}`
      : /vimeo/i.test(provider) && `https://vimeo.com/${id}`
  return id && url ? at.block(embedHtml(url, { title: get('title') })) : undefined
}

function tweet({ values }: Tag, at: Cursor, get: Getter): string | undefined {
  const id = get('id url') ?? values.at(-1)
  const user = get('user') ?? values.at(-2)
  const url = id?.includes('://') ? id : `https://x.com/${user ?? 'i/web'}/status/${id}`
  return id && at.block(embedHtml(url, { author: user && `@${user}` }))
}

function gist({ values }: Tag, at: Cursor): string | undefined {
  if (values.length === 0) return undefined
  at.note('A gist became a link to it. To show its code, paste that into a code block.')
  return `<https://gist.github.com/${values.filter((value) => !value.includes('.')).join('/')}>`
}

function callout(
  { name, source, values, inner }: Tag,
  at: Cursor,
  get: Getter,
): string | undefined {
  const text = inner ?? get('content text')
  if (!text) return undefined
  at.note(`${quoted(source)} became a callout. Check how it looks.`)
  const tone = toneOf([name, get('type variant kind color'), values[0]].join(' '))
  return calloutAround(text, at, tone, get('title') ?? values[1])
}

export function calloutAround(inner: string, at: Cursor, tone: string, title?: string): string {
  const heading = title ? `<p><strong>${escaped(title)}</strong></p>` : ''
  return at.wrap(opening('aside', { 'data-callout': tone }) + heading, inner, '</aside>')
}

function details({ values, inner }: Tag, at: Cursor, get: Getter): string | undefined {
  const summary = escaped(get('summary title') ?? values[0] ?? '')
  if (!inner || !summary) return undefined
  return at.wrap(`<details><summary>${summary}</summary>`, inner, '</details>')
}

function quotation({ values, inner }: Tag, at: Cursor, get: Getter): string | undefined {
  const source = [get('author'), get('source cite'), values.join(' ')].filter(Boolean).join(', ')
  const footer = source && `<footer>${escaped(source)}</footer>`
  return inner && at.wrap('<blockquote>', inner, `${footer}</blockquote>`)
}
