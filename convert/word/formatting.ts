// Works out how a run of text looks, from its styles, its paragraph, its table and the theme.
import { readColor, WHITE, type Colors, type Rgb } from '../concealed'
import type { Palette } from './colors'
import type { Styles } from './styles'
import { cellStyles, type CellStyle } from './table-style'
import { around, child, children, descendants, valueOf } from './xml'

/** Finds one of a run's settings, such as `color`. `ascii` and `hAnsi` find an `rFonts`. */
export type Settings = (name: string) => Element | undefined

type Background = Pick<Colors, 'background' | 'isDesign'>

interface Inherited extends Background {
  settings: Map<string, Element>
}

/** For one part of a document, such as its text or its footnotes. */
export class Formatting {
  private readonly cells: Map<Element, CellStyle>
  private readonly paragraphs = new Map<Element | undefined, Inherited>()

  constructor(
    root: Element,
    private readonly styles: Styles,
    private readonly palette: Palette,
    private readonly page: Rgb = WHITE,
  ) {
    this.cells = new Map(descendants(root, 'tbl').flatMap((table) => cellStyles(table, styles)))
  }

  /** The run's own settings and its character style's. */
  ownSettings(run: Element): Map<string, Element> {
    // A run in a formula has two sets of properties.
    const own = children(run).filter(({ localName }) => localName === 'rPr')
    const style = own.map((each) => valueOf(child(each, 'rStyle'))).find(Boolean)
    return merged([...own, ...this.styles.chain(style).map((each) => child(each, 'rPr'))])
  }

  settingsOf(run: Element): Settings {
    const own = this.ownSettings(run)
    const { settings } = this.inherited(around(run, 'p'))
    return (name) => own.get(name) ?? settings.get(name)
  }

  colorsOf(run: Element, setting: Settings): Colors {
    const shading = this.palette.shadingOf(setting('shd'))
    const { background, isDesign } = this.inherited(around(run, 'p'))
    return {
      text: this.palette.colorOf(setting('color')) ?? 'automatic',
      highlight: this.palette.colorOf(setting('highlight')),
      ...(shading ? { background: shading } : { background, isDesign }),
    }
  }

  private inherited(paragraph: Element | undefined): Inherited {
    const known = this.paragraphs.get(paragraph)
    if (known) return known
    const { styles } = this
    const usual = styles.chain(styles.usual('paragraph'))
    const chain = styles.chain(valueOf(child(paragraph, 'pPr', 'pStyle')))
    const box = paragraph && around(paragraph, 'tc', 'txbxContent')
    // A table's style outranks the default paragraph style, but no other.
    const sources = [
      ...chain.filter((style) => !usual.includes(style)),
      ...((box && this.cells.get(box)?.parts) ?? []),
      ...(chain.length > 0 ? chain : usual),
      ...styles.defaults,
    ]
    const shading = this.palette.shadingOf(first([paragraph, ...sources], 'pPr', 'shd'))
    const behind = this.behind(box)
    const inherited = {
      settings: merged(sources.map((source) => child(source, 'rPr'))),
      background: shading ?? behind.background,
      isDesign: behind.isDesign && (!shading || !!box),
    }
    this.paragraphs.set(paragraph, inherited)
    return inherited
  }

  /** The color of a cell or a text box, or of what shows through it. */
  private behind(box: Element | undefined): Background {
    if (!box) return { background: this.page, isDesign: this.page !== WHITE }
    const background = box.localName === 'tc' ? this.cellColor(box) : textBoxColor(box)
    if (!background) return this.behind(around(box, 'tc', 'txbxContent'))
    const isDesign = this.cells.get(box)?.headings?.every((cell) => this.cellColor(cell))
    return { background, isDesign }
  }

  private cellColor(cell: Element): Rgb | undefined {
    const parts = this.cells.get(cell)?.parts ?? []
    const ofCell = first([cell, ...parts], 'tcPr', 'shd')
    const ofTable =
      child(around(cell, 'tr'), 'tblPrEx', 'shd') ??
      first([around(cell, 'tbl'), ...parts], 'tblPr', 'shd')
    return this.palette.shadingOf(ofCell) ?? this.palette.shadingOf(ofTable)
  }
}

const first = (sources: (Element | undefined)[], ...path: string[]): Element | undefined =>
  sources.map((source) => child(source, ...path)).find(Boolean)

/** Merges sets of settings. For each setting, the first set that has it wins. */
function merged(sets: (Element | undefined)[]): Map<string, Element> {
  const settings = new Map<string, Element>()
  for (const setting of sets.toReversed().flatMap(children)) {
    settings.set(setting.localName, setting)
    // An `rFonts` may name the font for only some characters, and leave the rest to a style.
    for (const range of setting.localName === 'rFonts' ? ['ascii', 'hAnsi'] : []) {
      if (valueOf(setting, range) ?? valueOf(setting, `${range}Theme`)) settings.set(range, setting)
    }
  }
  return settings
}

/** A shape's fill is written as "black [3213]", and is white unless the shape says otherwise. */
function textBoxColor(content: Element): Rgb | undefined {
  const shape = around(content, 'textbox')?.parentNode as Element | undefined
  if (!shape || /^f/.test(shape.getAttribute('filled') ?? '')) return undefined
  const [name = ''] = (shape.getAttribute('fillcolor') ?? '').toLowerCase().split(' ')
  return readColor(name.replace('windowtext', 'black')) ?? WHITE
}
