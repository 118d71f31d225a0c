// Builds small Word documents.
import JSZip from 'jszip'

const OFFICE = 'http://schemas.openxmlformats.org'
const NAMESPACES = Object.entries({
  w: 'wordprocessingml/2006/main',
  r: 'officeDocument/2006/relationships',
  m: 'officeDocument/2006/math',
  wp: 'drawingml/2006/wordprocessingDrawing',
  a: 'drawingml/2006/main',
  pic: 'drawingml/2006/picture',
})
  .map(([prefix, path]) => `xmlns:${prefix}="${OFFICE}/${path}"`)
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

export const picture = (description: string, fill = '') =>
  `<w:r><w:drawing><wp:inline><wp:docPr descr="${description}"/><a:graphic><a:graphicData><pic:pic><pic:blipFill><a:blip r:embed="picture"/>${fill}</pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`

export const FOOTNOTE = '<w:r><w:footnoteReference w:id="1"/></w:r>'

/** `parts` has what is inside the other XML parts, such as `styles` or `footnotes`. */
export function wordFile(body: string, parts: Record<string, string> = {}): Promise<Buffer> {
  const zip = new JSZip()
  for (const [name, xml] of Object.entries({ document: `<w:body>${body}</w:body>`, ...parts })) {
    zip.file(`word/${name}.xml`, `<w:${name} ${NAMESPACES}>${xml}</w:${name}>`)
  }
  zip.file('word/media/a.png', PIXEL, { base64: true })
  zip.file(
    'word/_rels/document.xml.rels',
    `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="picture" Type="${OFFICE}/officeDocument/2006/relationships/image" Target="media/a.png"/></Relationships>`,
  )
  return zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' })
}
