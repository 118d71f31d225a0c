// Site generators expand their tags before they read Markdown, so a tag may stand anywhere, even in
// a link's URL. This pass does the same. It goes from left to right, and whatever opens first
// (code, a comment or a tag) takes all up to its own end.
import type { Hold, Shortcodes } from '../holds'
import { closingBracket } from './brackets'
import type { Data } from './front-matter'
import { countLineEnds, type Notes } from './notes'

/** The program that a text was written for. */
export type Dialect = 'hugo' | 'jekyll' | 'astro' | 'obsidian' | 'notion' | 'plain'

export interface Rule {
  /** Has the `g` flag. */
  pattern: RegExp
  /**
   * Returns the Markdown to put in the match's place, or undefined if the rule does not apply after
   * all.
   */
  read: (match: RegExpExecArray, at: Cursor) => string | undefined
  /** The template language that it reads. It is off where a text asks for that, as in `{% raw %}`. */
  template?: 'hugo' | 'liquid'
}

/** What all the scans of one file share. */
export interface Context {
  rules: Rule[]
  notes: Notes
  /** Undefined if it is not known. */
  dialect?: Dialect
  shortcodes?: Shortcodes
  /** The front matter. */
  data: Data
  /** What the text itself has assigned or imported. */
  variables: Map<string, string>
  /** Finished HTML. A comment stands in for each piece, which Markdown lets through untouched. */
  slots: string[]
  unclosedCount: number
}

/** Each unclosed tag costs a search through the rest of the text, so their number is limited. */
const MAX_UNCLOSED = 300

export const SLOT = /<!--slot (\d+)-->/g

/** One match of a rule, in the text that is scanned. */
export class Cursor {
  constructor(
    readonly scan: Scan,
    readonly start: number,
    /** The end of the text that the rule has consumed. A rule may move it past its match. */
    public end: number,
    readonly line: number,
  ) {}

  get context(): Context {
    return this.scan.context
  }

  get source(): string {
    return this.scan.text.slice(this.start, this.end)
  }

  /** What precedes the match on its line, if that is only the marks of lists and quotations. */
  get margin(): string | undefined {
    const before = this.scan.text.slice(Math.max(0, this.start - 80), this.start)
    return /(?:^|\n)((?:[ \t>]|[-*+] |\d+[.)] )*)$/.exec(before)?.[1]
  }

  /** What a further line must start with to stay in the same list item or quotation. */
  get indent(): string {
    return this.margin?.replace(/[^\t>]/g, ' ') ?? ''
  }

  note(message: string): void {
    this.context.notes.add(this.line, message)
  }

  hold(hold: Hold): void {
    this.context.notes.hold(this.line, hold)
  }

  /**
   * Consumes and returns the text up to `closing`, if there is one. Each `opening` on the way needs
   * its own `closing`.
   */
  takeUntil(closing: string, opening?: string): string | undefined {
    const { text, unclosed } = this.scan
    if (unclosed.has(closing)) return undefined
    const pattern = new RegExp(`(${closing})${opening ? `|${opening}` : ''}`, 'gm')
    pattern.lastIndex = this.end
    let depth = 1
    let isEverClosed = false
    for (const match of text.matchAll(pattern)) {
      isEverClosed ||= match[1] !== undefined
      depth += match[1] === undefined ? 1 : -1
      if (depth > 0) continue
      const taken = text.slice(this.end, match.index)
      this.end = match.index + match[0].length
      return taken
    }
    if (!isEverClosed) unclosed.add(closing)
    return this.countUnclosed()
  }

  /** Consumes and returns the JavaScript in the braces that open at `start`. */
  takeBraces(start: number): string | undefined {
    const end = closingBracket(this.scan.text, start)
    if (!end) return this.countUnclosed()
    this.end = end
    return this.scan.text.slice(start + 1, end - 1).trim()
  }

  /** The text between two tags, without the indentation that the author added to nest it. */
  unindented(inner: string): string {
    const margin = new RegExp(`^[ \\t>]{0,${this.indent.length}}`)
    const [first = '', ...rest] = inner.split('\n')
    const lines = rest.map((line) => line.replace(margin, ''))
    const depth = lines.reduce(
      (least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least),
      Infinity,
    )
    return [first, ...lines.map((line) => line.slice(depth))].join('\n')
  }

  expand(inner: string, rules = this.scan.rules): string {
    return new Scan(inner, this.context, rules).run(this.line).markdown
  }

  /** HTML that stands between paragraphs. */
  block(html: string): string {
    return this.slot(html) + (this.margin === undefined ? '' : `\n${this.indent}`)
  }

  /** HTML around blocks of Markdown. */
  wrap(opening: string, inner: string, closing: string): string {
    const lines = this.expand(this.unindented(inner)).trim().split('\n')
    const all = [this.slot(opening), ...lines, this.slot(closing), '']
    return (this.margin === undefined ? ['', ...all] : all).join(`\n${this.indent}`)
  }

  private countUnclosed(): undefined {
    if (++this.context.unclosedCount <= MAX_UNCLOSED) return undefined
    throw new Error(`The text opens more than ${MAX_UNCLOSED} tags or braces that it never closes.`)
  }

  private slot(html: string): string {
    return `<!--slot ${this.context.slots.push(withLine(html, this.line)) - 1}-->`
  }
}

/** Names the line of the file in the first tag of some HTML. */
export function withLine(html: string, line: number): string {
  return html.replace(/^\s*<[a-z][\w-]*/i, `$& data-line="${line}"`)
}

export class Scan {
  /** The closing tags that the rest of the text lacks, so that each is looked for only once. */
  readonly unclosed = new Set<string>()

  constructor(
    readonly text: string,
    readonly context: Context,
    readonly rules = context.rules,
  ) {}

  /** `lines` has, for each line of the Markdown, its line in the file. */
  run(firstLine = 1): { markdown: string; lines: number[] } {
    const { text } = this
    const pieces: string[] = []
    const lines = [firstLine]
    let position = 0
    let line = firstLine
    const write = (markdown: string, end: number): void => {
      const last = line + countLineEnds(text.slice(position, end))
      for (let left = countLineEnds(markdown); left > 0; left--) {
        lines.push(Math.max(line, last - left + 1))
      }
      pieces.push(markdown)
      position = end
      line = last
    }

    const searches = this.rules.map((rule) => ({ rule, match: this.find(rule, 0) }))
    for (;;) {
      let next: (typeof searches)[0] | undefined
      for (const search of searches) {
        const { rule, match } = search
        if (match && match.index < position) search.match = this.find(rule, position)
        if (search.match && search.match.index < (next?.match?.index ?? Infinity)) next = search
      }
      if (!next?.match) break
      const { rule, match } = next
      write(text.slice(position, match.index), match.index)
      const cursor = new Cursor(this, match.index, match.index + match[0].length, line)
      const markdown = rule.read(match, cursor)
      if (markdown === undefined) next.match = this.find(rule, match.index + 1)
      else write(markdown, cursor.end)
    }
    write(text.slice(position), text.length)
    return { markdown: pieces.join(''), lines }
  }

  private find({ pattern }: Rule, from: number): RegExpExecArray | null {
    pattern.lastIndex = from
    return pattern.exec(this.text)
  }
}
