// Converts Markdown to `richText`. @portabletext/markdown is not used because it gives no line
// numbers, keeps the line ends of wrapped text, and lets a link inside bold text run on.
import { blockTypes } from '@/model/blocks'
import { readPastedAddress, videoEmbed } from '@/model/embeds'
import { withNumbering } from '@/model/list-numbers'
import type { JsonObject } from '@/lake'
import { InputError } from '../archive/input-errors'
import { readFields } from './front-matter'
import { plainText, readInline, type Link, type Picture, type Run } from './inline'
import { parser, readTag, type Token } from './parser'

export interface Source {
  /** The file's name, for error messages. */
  name: string
  /** The fields of the annotation that a link becomes. */
  link: (link: Link) => JsonObject
  /** The fields that attach the picture's file to an image block. */
  image: (picture: Picture) => JsonObject
}

/** An embed is a fenced block that holds its fields. `socialPost` has the language `social-post`. */
const EMBED_TYPES = new Map(
  [...blockTypes]
    .filter(([, { embed }]) => embed)
    .map(([type]) => [type.replace(/[A-Z]/g, '-$&').toLowerCase(), type]),
)
const TONES = {
  note: 'note',
  important: 'note',
  tip: 'tip',
  warning: 'warning',
  caution: 'warning',
}
const CALLOUT_MARK = new RegExp(`^\\[!(${Object.keys(TONES).join('|')})\\]\\s*`, 'i')
/** The title is the page's only first-level heading. */
const HEADINGS: Record<string, string> = { h1: 'h2', h2: 'h2', h3: 'h3' }

export function richTextFrom(markdown: string, source: Source): JsonObject[] {
  // A Mac types a no-break space if Option is still down from the #.
  const spaced = markdown.replace(/^( *(?:#+|[-*+>]|\d+\.))\u00A0/gm, '$1 ')
  return new Converter(parser.parse(spaced, {}), source).richText()
}

class Converter {
  private position = 0
  private keys = 0

  constructor(
    private readonly tokens: Token[],
    private readonly source: Source,
  ) {}

  richText(): JsonObject[] {
    return withNumbering(this.blocksUntil(), () => this.key())
  }

  /** Reads to the end of a container. `format` is applied to the paragraphs inside. */
  private blocksUntil(end?: string, format: JsonObject = { style: 'normal' }): JsonObject[] {
    const blocks: JsonObject[] = []
    for (let token = this.next(); token && token.type !== end; token = this.next()) {
      blocks.push(...this.blocksOf(token, format))
    }
    return blocks
  }

  private blocksOf(token: Token, format: JsonObject): JsonObject[] {
    const line = (token.map?.[0] ?? 0) + 1
    switch (token.type) {
      case 'inline':
        return this.paragraph(readInline(token.children ?? [], line), format, line)
      case 'heading_open':
        return this.blocksUntil('heading_close', { style: HEADINGS[token.tag] ?? 'h4' })
      case 'bullet_list_open':
      case 'ordered_list_open':
        return this.list(token, Number(format.level ?? 0) + 1)
      case 'blockquote_open':
        return this.quoteOrCallout()
      case 'fence':
      case 'code_block':
        return [this.codeOrEmbed(token, line)]
      case 'table_open':
        return [this.table()]
      case 'html_block':
        return this.html(token.content, format, line)
      default:
        return []
    }
  }

  /** A picture is a block of its own, so it splits the text around it. */
  private paragraph(pieces: (Run | Picture)[], format: JsonObject, line: number): JsonObject[] {
    const groups: (Run[] | Picture)[] = []
    for (const piece of pieces) {
      const last = groups.at(-1)
      if (!('text' in piece)) groups.push(piece)
      else if (Array.isArray(last)) last.push(piece)
      else groups.push([piece])
      if (
        'text' in piece &&
        !piece.decorators.includes('code') &&
        /!\[.*\][(\]]/.test(piece.text)
      ) {
        throw this.errorAt(line, 'Write a picture as ![What it shows](<its file.jpg>).')
      }
    }
    return groups.flatMap<JsonObject>((group) => {
      if (Array.isArray(group)) return plainText(group).trim() ? this.textBlock(group, format) : []
      const { alt, caption } = group
      return this.keyed('image', { ...this.source.image(group), alt, caption })
    })
  }

  private textBlock(runs: Run[], format: JsonObject): JsonObject {
    const annotations = new Map<Link, JsonObject>()
    const children = runs.map(({ text, decorators, link }, index) => {
      if (link && !annotations.has(link)) {
        annotations.set(link, { _key: this.key(), ...this.source.link(link) })
      }
      const fromStart = index === 0 ? text.trimStart() : text
      return this.keyed('span', {
        text: (index === runs.length - 1 ? fromStart.trimEnd() : fromStart).replace(/\n /g, '\n'),
        marks: link ? [...decorators, annotations.get(link)?._key] : decorators,
      })
    })
    return this.keyed('block', { ...format, children, markDefs: [...annotations.values()] })
  }

  /** As in any Markdown, the first item's number counts, and the others follow it. */
  private list(opening: Token, level: number): JsonObject[] {
    const listItem = opening.tag === 'ol' ? 'number' : 'bullet'
    const blocks: JsonObject[] = []
    let number = Number(opening.attrGet('start') ?? 1)
    while (this.next()?.type === 'list_item_open') {
      blocks.push(...this.listItem({ style: 'normal', listItem, level, number: number++ }))
    }
    return blocks
  }

  /**
   * An item is one block, so its further paragraphs become further lines. Those that follow its
   * code, picture or inner list become paragraphs, so as not to get a number of their own.
   */
  private listItem(format: JsonObject): JsonObject[] {
    const blocks: JsonObject[] = []
    let item: JsonObject | undefined
    for (const block of this.blocksUntil('list_item_close', format)) {
      const { listItem, level, number, ...paragraph } = block
      if (listItem !== format.listItem || level !== format.level || number !== format.number) {
        blocks.push(block)
      } else if (!item) blocks.push((item = block))
      else if (item !== blocks.at(-1)) blocks.push(paragraph)
      else {
        const gap = this.keyed('span', { text: '\n', marks: [] })
        item.children = [item.children, gap, block.children].flat()
        item.markDefs = [item.markDefs, block.markDefs].flat()
      }
    }
    return blocks
  }

  private quoteOrCallout(): JsonObject[] {
    const first = this.tokens[this.position + 1]?.children?.[0]
    const kind = first && CALLOUT_MARK.exec(first.content)?.[1]?.toLowerCase()
    if (!kind) return this.blocksUntil('blockquote_close', { style: 'blockquote' })
    first.content = first.content.replace(CALLOUT_MARK, '')
    const blocks = this.blocksUntil('blockquote_close')
    // A callout holds only text, so it ends at the first other block, and the rest follows it.
    const other = blocks.findIndex(({ _type }) => _type !== 'block')
    const text = blocks
      .splice(0, other < 0 ? blocks.length : other)
      .map((block) => ({ ...block, style: 'normal' }))
    const content = withNumbering<JsonObject>(text, () => this.key())
    return [this.keyed('callout', { tone: TONES[kind as keyof typeof TONES], content }), ...blocks]
  }

  private codeOrEmbed({ info, content }: Token, line: number): JsonObject {
    const language = /^[^\s{]+/.exec(info.trim())?.[0]
    const type = EMBED_TYPES.get(language?.toLowerCase() ?? '')
    if (!type) return this.keyed('code', { language, code: content.replace(/\n$/, '') })
    const fields = readFields(content, this.source.name, line + 1)
    const values = Object.fromEntries(fields.map(({ key, text }) => [key.toLowerCase(), text]))
    if (!values.url) throw this.errorAt(line, `A ${language} block needs a line "url: https://…".`)
    return this.keyed(type, values)
  }

  private table(): JsonObject {
    const rows: string[][] = []
    let line = 0
    for (let token = this.next(); token && token.type !== 'table_close'; token = this.next()) {
      if (token.type === 'tr_open') rows.push([])
      if (token.map) line = token.map[0] + 1
      if (token.type === 'inline') rows.at(-1)?.push(this.cell(token, line))
    }
    return this.keyed('table', { rows: rows.map((cells) => this.keyed('tableRow', { cells })) })
  }

  /** Cells are plain text, so the address of another site is written out. */
  private cell({ children }: Token, line: number): string {
    const texts = readInline(children ?? [], line).map((piece, index, all) => {
      if (!('text' in piece))
        throw this.errorAt(line, 'A table cannot hold a picture. Move it out.')
      const { text, link } = piece
      const ends = link && link !== (all[index + 1] as Run | undefined)?.link
      return ends && /^https?:/.test(link.href) && link.href !== text
        ? `${text} (${link.href})`
        : text
    })
    return texts.join('')
  }

  private html(html: string, format: JsonObject, line: number): JsonObject[] {
    const url = /^\s*<iframe[^>]*>\s*<\/iframe>\s*$/i.test(html) && readPastedAddress(html)?.url
    if (url && videoEmbed(url)) {
      return [this.keyed('video', { url, title: readTag(html).attribute('title') })]
    }
    const pieces = readInline(parser.parseInline(html, {})[0]?.children ?? [], line, (tag, at) => {
      throw this.errorAt(at, `The HTML <${tag.name}> cannot be imported. Write it as Markdown.`)
    })
    return this.paragraph(pieces, format, line)
  }

  private next(): Token | undefined {
    return this.tokens[this.position++]
  }

  private key(): string {
    return `k${this.keys++}`
  }

  private keyed(_type: string, fields: JsonObject): JsonObject {
    return { ...fields, _key: this.key(), _type }
  }

  private errorAt(line: number, problem: string): InputError {
    return new InputError(`${this.source.name}:${line}`, problem)
  }
}
