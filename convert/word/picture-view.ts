// How Word shows a picture. The file holds the whole original, and says which part of it shows.
import { angleOf, styleOf } from './drawings'
import { around, child, descendants } from './xml'

/** The share of the width or height that is cut off at each edge. */
type Crop = [left: number, top: number, right: number, bottom: number]

/** Word crops, then flips, then rotates. */
export interface View {
  crop: Crop
  flipsAcross: boolean
  flipsDown: boolean
  /** Degrees clockwise, from 0 to under 360. */
  angle: number
}

/** Makes a new picture of only what the view shows. The commands use sharp, and the Studio a canvas. */
export type DrawPicture = (
  bytes: Uint8Array<ArrayBuffer>,
  view: View,
  format: 'jpeg' | 'png',
) => Promise<Uint8Array<ArrayBuffer>>

/** Rectangles, with corners that are at most rounded or snipped. */
const RECTANGLES = /^(rect|(round|snip)\w*Rect)$/
/** A picture that is this much darkened, lightened or faded no longer shows what is in it. */
const WASHED_OUT = 0.85

/** For a `blip` or an `imagedata`. Undefined if the picture is shown in a way that a view cannot say. */
export function viewOf(picture: Element): View | undefined {
  const view = picture.localName === 'blip' ? fromDrawingMl(picture) : fromVml(picture)
  if (!view || [...view.crop, view.angle].some(Number.isNaN)) return undefined
  // A negative crop adds a margin.
  const crop = view.crop.map((share) => Math.max(0, share)) as Crop
  return { ...view, crop, angle: ((view.angle % 360) + 360) % 360 }
}

/** Such as "25000" or "25%" in DrawingML, whose `whole` is 100,000, and ".25" or "16384f" in VML. */
function share(element: Element | undefined, name: string, whole: number, usual = 0): number {
  const value = element?.getAttribute(name)?.trim()
  if (!value) return usual
  return parseFloat(value) / (value.endsWith('%') ? 100 : value.endsWith('f') ? 65_536 : whole)
}

function fromDrawingMl(blip: Element): View | undefined {
  const fill = blip.parentNode as Element
  const shape = child(around(blip, 'pic'), 'spPr')
  const edges = (element: Element | undefined): Crop =>
    ['l', 't', 'r', 'b'].map((edge) => share(element, edge, 100_000)) as Crop
  const isOther =
    !RECTANGLES.test(child(shape, 'prstGeom')?.getAttribute('prst') ?? 'rect') ||
    child(shape, 'custGeom') ||
    child(fill, 'tile') ||
    edges(child(fill, 'stretch', 'fillRect')).some((edge) => edge < 0) ||
    descendants(blip, 'blur').length > 0 ||
    Math.abs(share(child(blip, 'lum'), 'bright', 100_000)) > WASHED_OUT ||
    -share(child(blip, 'lum'), 'contrast', 100_000) > WASHED_OUT ||
    1 - share(child(blip, 'alphaModFix'), 'amt', 100_000, 1) > WASHED_OUT
  if (isOther) return undefined
  const transform = child(shape, 'xfrm')
  const isSet = (name: string): boolean => /^(1|true)$/.test(transform?.getAttribute(name) ?? '')
  return {
    crop: edges(child(fill, 'srcRect')),
    flipsAcross: isSet('flipH'),
    flipsDown: isSet('flipV'),
    angle: share(transform, 'rot', 60_000),
  }
}

function fromVml(data: Element): View | undefined {
  const shape = data.parentNode as Element
  const isTurned = (group: Element | undefined): boolean =>
    !!group && (!!angleOf(group) || !!styleOf(group, 'flip') || isTurned(around(group, 'group')))
  const isOther =
    isTurned(around(shape, 'group')) ||
    shape.localName === 'oval' ||
    // Brightness goes from -0.5 to 0.5.
    Math.abs(share(data, 'blacklevel', 1)) * 2 > WASHED_OUT
  if (isOther) return undefined
  return {
    crop: ['left', 'top', 'right', 'bottom'].map((edge) => share(data, `crop${edge}`, 1)) as Crop,
    flipsAcross: styleOf(shape, 'flip').includes('x'),
    flipsDown: styleOf(shape, 'flip').includes('y'),
    angle: angleOf(shape),
  }
}

export const isCropped = ({ crop }: View): boolean => crop.some(Boolean)

export const isWhole = (view: View): boolean =>
  !isCropped(view) && !view.flipsAcross && !view.flipsDown && !view.angle

/** The pixels that show. One that is partly cut off is left out. Throws if none is left. */
export function shownPart(
  { crop }: View,
  whole: { width: number; height: number },
): Record<'left' | 'top' | 'width' | 'height', number> {
  // Word rounds the shares, so an edge may miss a whole pixel by a hair.
  const [left, top, right, bottom] = crop.map((share, at) =>
    Math.max(0, Math.ceil(share * (at % 2 ? whole.height : whole.width) - 0.05)),
  ) as Crop
  const [width, height] = [whole.width - left - right, whole.height - top - bottom]
  if (width < 1 || height < 1) throw new Error('All of the picture is cropped off.')
  return { left, top, width, height }
}
