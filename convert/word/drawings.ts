// Finds a document's pictures, shapes and text boxes, and reads their size and place.
// Word has two formats for them: DrawingML, and the older VML. It writes a shape in both.
import { POINTS } from '../opaque-shapes'
import { EMU_PER_POINT, isOpaque, strokeOf } from './shape-fill'
import { around, child, children, descendants } from './xml'

/** From top to bottom, or from left to right, in points. */
export type Range = [start: number, end: number]

export interface Position {
  /** What the range is measured from, such as `paragraph` or `page`. */
  origin: string
  /** Missing where the drawing is aligned, as to the center, instead of measured. */
  range?: Range
}

export interface Drawing {
  element: Element
  height: number
  isHidden: boolean
  /** It hides what is under it, as all but a thin line or outline does. */
  isOpaque: boolean
  /** Missing for a drawing that stands in a line of text. */
  floats?: {
    across: Position
    down: Position
    /** Text and the pictures in it flow around it, or pass in front of it or behind it. */
    layer: 'beside' | 'behind' | 'front'
    /** Of two that overlap, the higher one is on top. */
    order: number
  }
}

const FORMS = ['AlternateContent', 'drawing', 'pict', 'object']

export const overlap = (a: Range, b: Range): boolean => a[0] < b[1] && b[0] < a[1]

export const isShape = ({ localName }: Element): boolean =>
  /^(shape|rect|roundrect|oval|line|polyline|curve|arc|image|group)$/.test(localName)

/** One property of a VML shape's `style`, or ''. */
export const styleOf = (shape: Element, name: string): string =>
  new RegExp(`(?:^|;)\\s*${name}:([^;]*)`).exec(shape.getAttribute('style') ?? '')?.[1]?.trim() ??
  ''

/** In the order of the text. One in a text box is found once, in the form that mammoth reads. */
export function findDrawings(root: Element): Drawing[] {
  return descendants(root, '*')
    .filter((element) => FORMS.includes(element.localName) && !around(element, 'Choice'))
    .filter((element) => (element.parentNode as Element).localName !== 'Fallback')
    .flatMap((element) => {
      const forms = [element, ...children(element)].flatMap((it) => [it, ...children(it)])
      const frame = children(forms.find(({ localName }) => localName === 'drawing'))[0]
      if (frame) return fromDrawingMl(element, frame)
      const shapes = forms.filter(({ localName }) => /^(pict|object)$/.test(localName))
      return children(shapes[0])
        .filter(isShape)
        .map((shape, _, all) => fromVml(all.length > 1 ? shape : element, shape))
    })
}

function fromDrawingMl(element: Element, frame: Element): Drawing {
  const size = (name: string): number =>
    Number(child(frame, 'extent')?.getAttribute(name)) / EMU_PER_POINT || 0
  const isSet = (on: Element | undefined, name: string): boolean =>
    /^(1|true)$/.test(on?.getAttribute(name) ?? '')
  const angle = Number(descendants(frame, 'xfrm')[0]?.getAttribute('rot')) / 60_000 || 0
  // A level line has no height but its stroke's.
  const stroke = strokeOf(frame)
  const [width, height] = turned(Math.max(size('cx'), stroke), Math.max(size('cy'), stroke), angle)
  const drawing = {
    element,
    height,
    isHidden: isSet(child(frame, 'docPr'), 'hidden'),
    isOpaque: isOpaque(frame),
  }
  if (frame.localName !== 'anchor') return drawing
  const position = (name: string, unturned: number, length: number): Position => {
    const [given] = descendants(frame, name)
    const offset = parseFloat(child(given, 'posOffset')?.textContent ?? '') / EMU_PER_POINT
    const origin = given?.getAttribute('relativeFrom') ?? ''
    return { origin, range: centered(offset + unturned / 2, length) }
  }
  const wraps = children(frame).some(({ localName }) => /^wrap(?!None)/.test(localName))
  const isBehind = isSet(frame, 'behindDoc') && !wraps
  return {
    ...drawing,
    floats: {
      across: position('positionH', size('cx'), width),
      down: position('positionV', size('cy'), height),
      layer: wraps ? 'beside' : isBehind ? 'behind' : 'front',
      order: Number(frame.getAttribute('relativeHeight')) || 0,
    },
  }
}

function fromVml(element: Element, shape: Element): Drawing {
  const { across, down } = boundsOf(shape)
  const height = down ? down[1] - down[0] : 0
  const drawing = {
    element,
    height,
    isHidden: styleOf(shape, 'visibility') === 'hidden',
    isOpaque: isOpaque(shape),
  }
  if (styleOf(shape, 'position') !== 'absolute') return drawing
  const position = (axis: string, usual: string, range?: Range): Position => ({
    origin: styleOf(shape, `mso-position-${axis}-relative`).replace(/^(text)?$/, usual),
    range: /^(absolute)?$/.test(styleOf(shape, `mso-position-${axis}`)) ? range : undefined,
  })
  const order = Number(styleOf(shape, 'z-index')) || 0
  const wraps = /^(?!none)./.test(child(shape, 'wrap')?.getAttribute('type') ?? '')
  return {
    ...drawing,
    floats: {
      across: position('horizontal', 'column', across),
      down: position('vertical', 'paragraph', down),
      layer: wraps ? 'beside' : order < 0 ? 'behind' : 'front',
      order,
    },
  }
}

/** The box around a VML shape. A line has none. In a group, the units are the group's own. */
export function boundsOf(shape: Element): { across?: Range; down?: Range } {
  const length = (name: string): number => {
    const value = styleOf(shape, name)
    return parseFloat(value) * (POINTS[value.slice(-2)] ?? 1)
  }
  const middle = (edge: string, size: string): number =>
    (length(edge) || 0) + (length(`margin-${edge}`) || 0) + length(size) / 2
  const [width, height] = turned(length('width'), length('height'), angleOf(shape))
  return {
    across: centered(middle('left', 'width'), width),
    down: centered(middle('top', 'height'), height),
  }
}

/** In degrees, clockwise. The unit "fd" is 1/65,536 of a degree. */
export function angleOf(shape: Element): number {
  const value = styleOf(shape, 'rotation')
  return (parseFloat(value) || 0) / (value.endsWith('fd') ? 65_536 : 1)
}

/** The width and height of the box around a rotated rectangle. */
export function turned(width: number, height: number, degrees: number): [number, number] {
  const radians = (degrees * Math.PI) / 180
  const [cos, sin] = [Math.abs(Math.cos(radians)), Math.abs(Math.sin(radians))]
  return [width * cos + height * sin, width * sin + height * cos]
}

const centered = (middle: number, length: number): Range | undefined =>
  Number.isNaN(middle + length) ? undefined : [middle - length / 2, middle + length / 2]
