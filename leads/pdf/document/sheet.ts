// Draws on the pages of a tagged PDF. All that is drawn is either in the tag tree, which a screen
// reader follows, or marked as decoration.
import type { Palette } from '@/platform/colors'
import { runsOf, type Family } from './fonts'

export type Tag = PDFKit.PDFStructureElement

export interface Box {
  x: number
  width: number
}

export interface Style extends Partial<Box> {
  family?: Family
  size?: number
  color?: string
  align?: 'right'
  /** Makes the type smaller instead of wrapping. */
  fit?: boolean
}

const MARGIN = 54
const TOP = 78
const BOTTOM = 46
const LEADING = 1.36
const TEXT_SIZE = 9.5

export class Sheet {
  /** Where the next line goes, in points from the top. */
  y = TOP
  box: Box = { x: MARGIN, width: 0 }
  readonly root: Tag

  constructor(
    readonly pdf: PDFKit.PDFDocument,
    readonly colors: Palette,
    private readonly drawLetterhead: (sheet: Sheet) => void,
  ) {
    this.root = pdf.struct('Document')
    pdf.addStructure(this.root)
  }

  get small(): Style {
    return { size: 8.5, color: this.colors.light.textSoft }
  }

  newPage(): void {
    this.pdf.addPage()
    this.box = { x: MARGIN, width: this.pdf.page.width - 2 * MARGIN }
    this.drawLetterhead(this)
    this.y = TOP
  }

  /** Starts a page if this one has less room. Only unusually long texts of the firm's cause that. */
  need(height: number): void {
    if (this.y + height > this.pdf.page.height - BOTTOM) this.newPage()
  }

  tag(parent: Tag, type: string, options: object = {}): Tag {
    const tag = this.pdf.struct(type, options)
    parent.add(tag)
    return tag
  }

  /** Writes wrapped text as a new tag, and moves down. */
  write(parent: Tag, type: string, text: string, style: Style = {}): void {
    this.fill(this.tag(parent, type), text, style)
  }

  fill(tag: Tag, text: string, style: Style = {}): void {
    tag.add(this.pdf.markStructureContent('Span'))
    this.draw(text, style)
    this.pdf.endMarkedContent()
  }

  /** One line. `description` is what a screen reader says of where it leads. */
  link(parent: Tag, text: string, url: string, style: Style = {}, description = text): void {
    const { x, width } = { ...this.box, ...style }
    const [tag, top, length] = [this.tag(parent, 'Link'), this.y, this.widthOf(text, style)]
    this.fill(tag, text, { color: this.colors.light.accent, ...style })
    const options = { structParent: tag, Contents: new String(description) }
    this.pdf.link(
      style.align ? x + width - length : x,
      top,
      length,
      this.y - top,
      url,
      options as object,
    )
  }

  /** Draws the parts side by side from the same height, and continues below the longest. */
  beside(...parts: (() => void)[]): void {
    const [top, box] = [this.y, this.box]
    let bottom = top
    for (const part of parts) {
      this.y = top
      part()
      this.box = box
      bottom = Math.max(bottom, this.y)
    }
    this.y = bottom
  }

  columns(...parts: (() => void)[]): void {
    const gap = 26
    const { x, width: whole } = this.box
    const width = (whole - gap * (parts.length - 1)) / parts.length
    this.beside(
      ...parts.map((part, at) => () => {
        this.box = { x: x + at * (width + gap), width }
        part()
      }),
    )
  }

  decorate(
    draw: (pdf: PDFKit.PDFDocument) => void,
    type: 'Layout' | 'Pagination' = 'Layout',
  ): void {
    this.pdf.markContent('Artifact', { type })
    draw(this.pdf)
    this.pdf.endMarkedContent()
  }

  rule(color = this.colors.light.line, thickness = 0.5): void {
    this.decorate((pdf) => pdf.rect(this.box.x, this.y, this.box.width, thickness).fill(color))
  }

  widthOf(text: string, { family = 'regular', size = TEXT_SIZE }: Style = {}): number {
    const widths = runsOf(text, family).map((run) =>
      this.pdf.font(run.font).fontSize(size).widthOfString(run.text),
    )
    return widths.reduce((sum, width) => sum + width, 0)
  }

  heightOf(text: string, style: Style = {}): number {
    return this.linesOf(text, style).length * (style.size ?? TEXT_SIZE) * LEADING
  }

  /** Untagged, so only for `decorate`. pdfkit's own wrapping knows of no fallback fonts. */
  draw(text: string, style: Style = {}): void {
    const { x, width, family = 'regular', size: full = TEXT_SIZE } = { ...this.box, ...style }
    const size = style.fit ? full * Math.min(1, width / this.widthOf(text, style)) : full
    for (const line of style.fit ? [text] : this.linesOf(text, style)) {
      let left = style.align ? x + width - this.widthOf(line.trimEnd(), { family, size }) : x
      for (const run of runsOf(line, family)) {
        this.pdf
          .font(run.font)
          .fontSize(size)
          .fillColor(style.color ?? this.colors.light.text)
        this.pdf.text(run.text, left, this.y + full, { lineBreak: false, baseline: 'alphabetic' })
        left += this.pdf.widthOfString(run.text)
      }
      this.y += full * LEADING
    }
  }

  /** Each keeps its closing space, so that words do not run together when they are read out. */
  linesOf(text: string, style: Style): string[] {
    const lines = ['']
    const { width } = { ...this.box, ...style }
    let used = 0
    // A word that is wider than a line, such as a hash or a URL, is broken anywhere.
    const words = text
      .split(/(?<= )/)
      .flatMap((word) =>
        word.length > 24 && this.widthOf(word.trimEnd(), style) > width + 0.5 ? [...word] : word,
      )
    for (const word of words) {
      if (used > 0 && used + this.widthOf(word.trimEnd(), style) > width + 0.5) {
        lines.push('')
        used = 0
      }
      lines[lines.length - 1] += word
      used += this.widthOf(word, style)
    }
    return lines
  }
}
