// What a drawing paints over the page: whether it hides what is under it, and in which color.
import { readColor, type Rgb } from '../concealed'
import { isOpaqueVml, THICK_LINE } from '../opaque-shapes'
import { child, descendants, writeXml } from './xml'

export const EMU_PER_POINT = 12_700

/** The width of a DrawingML frame's thickest line, in points. */
export const strokeOf = (frame: Element): number =>
  descendants(frame, 'ln')
    .filter((line) => !child(line, 'noFill'))
    .reduce((most, line) => Math.max(most, Number(line.getAttribute('w')) / EMU_PER_POINT || 0), 0)

/** `drawing` is a DrawingML frame, or a VML shape. */
export function isOpaque(drawing: Element): boolean {
  if (!/^(anchor|inline)$/.test(drawing.localName)) return isOpaqueVml(writeXml(drawing))
  const shapes = descendants(drawing, 'wsp')
  const hasOthers = ['pic', 'contentPart', 'graphicFrame'].some((it) => descendants(drawing, it)[0])
  return (
    shapes.length === 0 || hasOthers || strokeOf(drawing) >= THICK_LINE || !shapes.every(isOutline)
  )
}

/** A freehand stroke has no preset shape, and may be a scribble. */
function isOutline(shape: Element): boolean {
  const preset = child(shape, 'spPr', 'prstGeom')?.getAttribute('prst')
  return !!preset && (/^line$|Connector\d$/.test(preset) || !!child(shape, 'spPr', 'noFill'))
}

/** Of its fill, or else of its line. Word writes a theme's color outright only in VML. */
export function paintOf(drawing: Element): Rgb | undefined {
  const all = [drawing, ...descendants(drawing, '*')]
  const named = ['fillcolor', 'strokecolor']
    .map((name) => all.find((it) => it.hasAttribute(name))?.getAttribute(name))
    .map((value) => value?.split(' ')[0])
  const [color] = descendants(descendants(descendants(drawing, 'spPr')[0], 'solidFill')[0], '*')
  const own = color?.getAttribute('lastClr') || color?.getAttribute('val')
  return [named[0], own?.replace(/^(?=[\da-f]{6}$)/i, '#'), named[1]]
    .map((it) => readColor(it?.toLowerCase().replace(/^(windowtext|tx1|dk1)$/, 'black') ?? ''))
    .find(Boolean)
}
