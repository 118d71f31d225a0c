// Lets a picture through only as Word showed it, and leaves out any other.
import { describeChange, type ChangeKind } from '../changes'
import type { Secrets } from '../concealed'
import { boundsOf, isShape, overlap, type Drawing } from './drawings'
import type { Report } from './report'
import { isCropped, isWhole, viewOf, type DrawPicture, type View } from './picture-view'
import { around, child, children, descendants, replace, wordsIn } from './xml'

interface Found {
  view: View
  alt: string
  paragraph?: Element
  near?: string
}

/** The part of mammoth's picture that is needed. */
interface Image {
  altText?: string
  contentType?: string
  readAsArrayBuffer: () => Promise<ArrayBuffer>
}

const DRAWING_ML = 'http://schemas.openxmlformats.org/drawingml/2006'
/** Word often fills in the name or the path of the picture's file, which may name a client. */
const FILE_NAME = /\.(png|jpe?g|gif|bmp|tiff?|webp|svg|emf|wmf|heic)(@\S+)?\s*$/i
/** Word describes the whole original by itself, and says so after an empty line, in any language. */
const GENERATED = /\n\s*\n/
const RECOLORED = ['duotone', 'grayscl', 'biLevel', 'clrChange', 'lum', 'alphaModFix']

const picturesIn = (element: Element): Element[] =>
  [...descendants(element, 'blip'), ...descendants(element, 'imagedata')].filter(
    (picture) => !around(picture, 'Choice'),
  )

export class Pictures {
  /** By their `src` in the HTML. */
  readonly files = new Map<string, Uint8Array<ArrayBuffer>>()
  private readonly found: Found[] = []

  constructor(
    private readonly draw: DrawPicture,
    private readonly secrets: Secrets,
    private readonly report: Report,
  ) {}

  /** Removes the pictures that cannot be shown, and gives each other one a number as its alt text. */
  choose(drawings: Drawing[], covered: Set<Drawing>): void {
    for (const drawing of drawings) {
      const { element } = drawing
      // A text box's own pictures are drawings of their own.
      const box = around(element, 'txbxContent')
      const pictures = picturesIn(element).filter((it) => around(it, 'txbxContent') === box)
      const twins = descendants(child(element, 'Choice'), 'blip').filter(
        (it) => around(it, 'txbxContent') === box,
      )
      if (!isRead(element, pictures)) this.report.change('drawing', element)
      for (const [at, picture] of pictures.entries()) {
        const view = agreedView(picture, twins[at])
        const isCovered = covered.has(drawing) || isCoveredInGroup(picture)
        if (view && !isCovered) this.keep(picture, view, element)
        else this.report.change(isCovered ? 'coveredPicture' : 'alteredPicture', element)
        if (!view || isCovered) replace(picture)
      }
    }
  }

  private keep(picture: Element, view: View, drawing: Element): void {
    const about = child(around(picture, 'inline', 'anchor'), 'docPr')
    const alt =
      picture.localName === 'blip'
        ? about?.getAttribute('descr')?.trim() || about?.getAttribute('title')
        : (picture.parentNode as Element).getAttribute('alt')
    const paragraph = around(drawing, 'p')
    const number = this.found.push({ view, alt: alt ?? '', paragraph }) - 1
    if (picture.localName === 'blip') about?.setAttribute('descr', `#${number}`)
    else replace(picture, asDrawingMl(picture, `#${number}`))
    const effects = children(picture).filter(({ localName }) => RECOLORED.includes(localName))
    if (effects.some((it) => it.attributes.length > 0 || !/^(lum|alpha)/.test(it.localName))) {
      this.report.change('recoloredPicture', drawing)
    }
  }

  locate(places: Map<Element | undefined, string>): void {
    for (const found of this.found) found.near ??= places.get(found.paragraph)
  }

  /** The attributes of the picture's `<img>`. Its `src` is empty if it is left out. */
  async store(image: Image): Promise<{ src: string; alt: string }> {
    const found = this.found[Number(/^#(\d+)$/.exec(image.altText ?? '')?.[1])]
    const say = (kind: ChangeKind): void =>
      this.report.note(describeChange({ kind, near: found?.near }))
    const leftOut = (kind: ChangeKind): { src: string; alt: string } => {
      say(kind)
      return { src: '', alt: '' }
    }
    if (!found) return leftOut('alteredPicture')
    const original = await image.readAsArrayBuffer().catch(() => undefined)
    if (!original) return leftOut('linkedPicture')

    let bytes = new Uint8Array(original)
    let ending = /\/(?:x-)?(\w+)/.exec(image.contentType ?? '')?.[1] ?? 'png'
    if (!isWhole(found.view)) {
      // The corners beside a tilted picture are transparent, which a JPEG cannot be.
      const format = ending === 'jpeg' && found.view.angle % 90 === 0 ? 'jpeg' : 'png'
      const drawn = await this.draw(withoutExif(bytes), found.view, format).catch(() => undefined)
      if (!drawn) return leftOut('alteredPicture')
      if (ending === 'gif') say('stillPicture')
      ;[bytes, ending] = [drawn, format]
    }
    const src = `picture-${this.files.size + 1}.${ending}`
    this.files.set(src, bytes)
    const givesAway =
      this.secrets.areIn(found.alt) || (isCropped(found.view) && GENERATED.test(found.alt))
    if (givesAway) say('concealedInAlt')
    return { src, alt: givesAway || FILE_NAME.test(found.alt) ? '' : found.alt }
  }
}

/**
 * The picture's crop and rotation, if both of its stored forms agree. Some programs write the crop
 * only in the newer form, `twin`, which mammoth does not read.
 */
function agreedView(picture: Element, twin: Element | undefined): View | undefined {
  const [view, newer] = [viewOf(picture), twin && viewOf(twin)]
  if (!twin) return view
  return view && newer && (isCropped(view) || !isCropped(newer)) ? view : undefined
}

/** Mammoth gives no alt text for a picture in VML, so it gets the picture in the newer format. */
function asDrawingMl(data: Element, alt: string): Element {
  const make = (vocabulary: string, name: string, ...inside: Element[]): Element => {
    const element = data.ownerDocument.createElementNS(`${DRAWING_ML}/${vocabulary}`, name)
    for (const each of inside) element.appendChild(each)
    return element
  }
  const [about, blip] = [make('wordprocessingDrawing', 'wp:docPr'), make('main', 'a:blip')]
  about.setAttribute('descr', alt)
  const id = data.getAttributeNode('r:id')
  if (id) blip.setAttributeNS(id.namespaceURI, 'r:embed', id.value)
  const picture = make('picture', 'pic:pic', make('picture', 'pic:blipFill', blip))
  const graphic = make('main', 'a:graphic', make('main', 'a:graphicData', picture))
  return make('wordprocessingDrawing', 'wp:inline', about, graphic)
}

/** Whether mammoth reads anything of a drawing: a picture that stands alone, or VML with content. */
function isRead(drawing: Element, pictures: Element[]): boolean {
  const isAlone = (picture: Element): boolean =>
    picture.localName === 'imagedata' ||
    around(picture, 'pic')?.parentNode === around(picture, 'graphicData')
  const boxes = descendants(drawing, 'textbox')
  return pictures.some(isAlone) || boxes.some((box) => wordsIn(box) || picturesIn(box).length > 0)
}

/** In a group, each shape lies over those before it. */
function isCoveredInGroup(inner: Element): boolean {
  const parent = inner.parentNode as Element
  if (!isShape(parent)) return false
  const shapes = parent.localName === 'group' ? children(parent).filter(isShape) : []
  const own = boundsOf(inner)
  const meets = (shape: Element): boolean =>
    (['across', 'down'] as const).every((axis) => {
      const [a, b] = [own[axis], boundsOf(shape)[axis]]
      return !a || !b || overlap(a, b)
    })
  return shapes.slice(shapes.indexOf(inner) + 1).some(meets) || isCoveredInGroup(parent)
}

/**
 * Word's crop and angle refer to a JPEG's pixels as they are stored, but a browser first turns them
 * as the EXIF data says. So the segments with that data are relabeled as comments.
 */
function withoutExif(original: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const [MARK, START, EXIF, COMMENT, PIXELS] = [0xff, 0xd8, 0xe1, 0xfe, 0xda]
  if (original[0] !== MARK || original[1] !== START) return original
  const bytes = original.slice()
  for (let at = 2; bytes[at] === MARK && bytes[at + 1] !== PIXELS;) {
    if (bytes[at + 1] === EXIF) bytes[at + 1] = COMMENT
    at += 2 + bytes[at + 2]! * 256 + bytes[at + 3]!
  }
  return bytes
}
