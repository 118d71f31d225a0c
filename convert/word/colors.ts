// Word's colors, which are given outright or as a tint or shade of one in the document's theme.
import { hsl, rgb } from 'culori'
import { BLACK, blend, readColor, WHITE, type Rgb } from '../concealed'
import { child, children, descendants, valueOf } from './xml'

/** For each name that text uses: the setting that maps it to the theme, and its default. */
const ROLES: Record<string, [setting: string, slot: string]> = {
  text1: ['t1', 'dark1'],
  text2: ['t2', 'dark2'],
  background1: ['bg1', 'light1'],
  background2: ['bg2', 'light2'],
}

const hex = (value: string | null | undefined): Rgb | undefined =>
  value ? readColor(value.replace(/^(?=[\da-f]{6}$)/i, '#').toLowerCase()) : undefined

export class Palette {
  private readonly scheme: Element | undefined
  private readonly mapping: Element | undefined

  constructor(theme: Element | undefined, settings: Element | undefined) {
    this.scheme = descendants(theme, 'clrScheme')[0]
    this.mapping = child(settings, 'clrSchemeMapping')
  }

  /** Of a `color`, a `highlight` or a page's `background`. Undefined for "automatic" and "none". */
  colorOf(element: Element | undefined, name = 'val'): Rgb | undefined {
    const own = valueOf(element, name)
    return this.themed(element, 'themeColor', 'theme') ?? hex(own === 'darkYellow' ? 'olive' : own)
  }

  /** A `shd` is a fill, with a pattern in another color over it. */
  shadingOf(shading: Element | undefined): Rgb | undefined {
    const pattern = valueOf(shading) ?? 'clear'
    if (!shading || pattern === 'nil') return undefined
    const fill = this.themed(shading, 'themeFill', 'themeFill') ?? hex(valueOf(shading, 'fill'))
    const share = pattern === 'solid' ? 1 : Number(/^pct(\d+)/.exec(pattern)?.[1] ?? 0) / 100
    return share ? blend(this.colorOf(shading, 'color') ?? BLACK, fill ?? WHITE, share) : fill
  }

  private themed(element: Element | undefined, name: string, prefix: string): Rgb | undefined {
    const role = valueOf(element, name)
    if (!role) return undefined
    const [setting, usual] = ROLES[role] ?? [role, role]
    const slot = (valueOf(this.mapping, setting) ?? usual)
      .replace('dark', 'dk')
      .replace('light', 'lt')
      .replace('hyperlink', 'hlink')
      .replace('followedHyperlink', 'folHlink')
    const [given] = children(child(this.scheme, slot))
    const color = hsl(hex(given?.getAttribute('lastClr') || given?.getAttribute('val')))
    if (!color) return undefined
    const share = (kind: string): number =>
      parseInt(valueOf(element, prefix + kind) ?? 'ff', 16) / 255
    return rgb({ ...color, l: 1 - (1 - color.l * share('Shade')) * share('Tint') })
  }
}
