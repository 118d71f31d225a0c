// Builds small Word documents.
import JSZip from 'jszip'

const OFFICE = 'http://schemas.openxmlformats.org'
const MICROSOFT = 'http://schemas.microsoft.com/office/word/2010'
const NAMESPACES = Object.entries({
  w: 'wordprocessingml/2006/main',
  r: 'officeDocument/2006/relationships',
  m: 'officeDocument/2006/math',
  wp: 'drawingml/2006/wordprocessingDrawing',
  a: 'drawingml/2006/main',
  pic: 'drawingml/2006/picture',
})
  .map(([prefix, path]) => `xmlns:${prefix}="${OFFICE}/${path}"`)
  .concat(
    'xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office"',
    `xmlns:mc="${OFFICE}/markup-compatibility/2006" xmlns:w14="${MICROSOFT}/wordml"`,
    `xmlns:wps="${MICROSOFT}/wordprocessingShape"`,
  )
  .join(' ')

const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=='

export const run = (text: string, look = '') =>
  `<w:r><w:rPr>${look}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`

/** `content` is XML, or plain words. */
export const paragraph = (content: string, settings = '') =>
  `<w:p><w:pPr>${settings}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`

export const styled = (style: string, content: string) =>
  paragraph(content, `<w:pStyle w:val="${style}"/>`)

export const style = (id: string, name: string, rest = '') =>
  `<w:style w:styleId="${id}"><w:name w:val="${name}"/>${rest}</w:style>`

export const cell = (content: string, settings = '') =>
  `<w:tc><w:tcPr>${settings}</w:tcPr>${paragraph(content)}</w:tc>`
export const row = (...cells: string[]) => `<w:tr>${cells.join('')}</w:tr>`
export const table = (rows: string[], style = '') =>
  `<w:tbl><w:tblPr>${style && `<w:tblStyle w:val="${style}"/>`}</w:tblPr>${rows.join('')}</w:tbl>`

const EMU_PER_POINT = 12_700
const extent = (height: number) => `<wp:extent cx="2540000" cy="${height * EMU_PER_POINT}"/>`

/** It is 200 points high. */
export const picture = (description: string, fill = '', shape = '') =>
  `<w:r><w:drawing><wp:inline>${extent(200)}<wp:docPr descr="${description}"/><a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="picture"/>${fill}</pic:blipFill><pic:spPr>${shape}</pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`

const CROP = '<a:srcRect l="33333"/>'

/** Ways to show `markedPicture` without its mark, and the squares that each leaves. */
export const VIEWS: [name: string, content: string, squares: string[]][] = [
  ['cropped', picture('a', CROP), ['rg', 'bk']],
  [
    'cropped on three sides',
    picture('a', '<a:srcRect l="33.333%" r="33333" t="50000" b="-9000"/>'),
    ['b'],
  ],
  ['rotated', picture('a', CROP, '<a:xfrm rot="5400000"/>'), ['br', 'kg']],
  ['rotated backwards', picture('a', '<a:srcRect l="66667"/>', '<a:xfrm rot="-5400000"/>'), ['gk']],
  ['flipped', picture('a', CROP, '<a:xfrm flipV="1"/>'), ['bk', 'rg']],
  ['flipped and rotated', picture('a', CROP, '<a:xfrm rot="5400000" flipH="1"/>'), ['kg', 'br']],
  [
    'cropped and flipped in the older format',
    '<w:r><w:pict><v:shape style="flip:x"><v:imagedata r:id="picture" cropleft="21845f"/></v:shape></w:pict></w:r>',
    ['gr', 'kb'],
  ],
]

/** A black rectangle, in both of the forms that Word writes. Lengths are in points. */
export const floating = ({
  top = 0,
  height = 20,
  origin = 'paragraph',
  wrap = 'None',
  isBehind = false,
}) =>
  `<w:r><mc:AlternateContent><mc:Choice Requires="wps"><w:drawing><wp:anchor relativeHeight="9" behindDoc="${Number(isBehind)}">` +
  `<wp:positionV relativeFrom="${origin}"><wp:posOffset>${top * EMU_PER_POINT}</wp:posOffset></wp:positionV>${extent(height)}<wp:wrap${wrap}/>` +
  '<a:graphic><a:graphicData><wps:wsp><wps:spPr><a:prstGeom prst="rect"/><a:solidFill><a:srgbClr val="000000"/></a:solidFill></wps:spPr></wps:wsp></a:graphicData></a:graphic>' +
  '</wp:anchor></w:drawing></mc:Choice><mc:Fallback><w:pict><v:rect fillcolor="black"/></w:pict></mc:Fallback></mc:AlternateContent></w:r>'

export const textBox = (content: string, attributes = '') =>
  `<w:r><w:pict><v:shape ${attributes}><v:textbox><w:txbxContent>${content}</w:txbxContent></v:textbox></v:shape></w:pict></w:r>`

export const FOOTNOTE = '<w:r><w:footnoteReference w:id="1"/></w:r>'

/** `parts` has what is inside the other XML parts, such as `styles` or `footnotes`. */
export function wordFile(
  body: string,
  parts: Record<string, string> = {},
  { bytes, ending }: { bytes: Buffer; ending: string } = {
    bytes: Buffer.from(PIXEL, 'base64'),
    ending: 'png',
  },
): Promise<Buffer> {
  const zip = new JSZip()
  for (const [path, xml] of Object.entries({ document: `<w:body>${body}</w:body>`, ...parts })) {
    const name = path.replace(/.*\//, '')
    zip.file(`word/${path}.xml`, `<w:${name} ${NAMESPACES}>${xml}</w:${name}>`)
  }
  zip.file(`word/media/a.${ending}`, bytes)
  const relation = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${OFFICE}/officeDocument/2006/relationships/${type}" Target="${target}"/>`
  zip.file(
    'word/_rels/document.xml.rels',
    `<Relationships xmlns="${OFFICE}/package/2006/relationships">${relation('picture', 'image', `media/a.${ending}`)}${relation('link', 'hyperlink', 'https://harbour-dental.test/')}</Relationships>`,
  )
  return zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' })
}
