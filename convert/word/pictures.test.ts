import { expect, test } from 'vitest'
import { MARKED, markedPicture, showsMark, squaresOf } from '../testing/marked-picture'
import { read } from '../testing/read-word'
import { floating, paragraph, picture, run, VIEWS } from '../testing/word-file'

const png = await markedPicture().png().toBuffer()
const only = async (content: string, bytes = png, ending = 'png') => {
  const { pictures, ...article } = await read(paragraph(content), {}, { bytes, ending })
  return { ...article, bytes: [...pictures.values()][0]! }
}
const vml = (style: string, data = '') =>
  `<v:shape style="${style}" alt="A rack"><v:imagedata r:id="picture" o:title="harbour" ${data}/></v:shape>`
const pict = (shapes: string) => `<w:r><w:pict>${shapes}</w:pict></w:r>`
const CROP = '<a:srcRect l="33333"/>'

test.each(VIEWS)('a picture that is %s arrives so', async (_, content, squares) => {
  const { bytes, notes } = await only(content)
  expect([await squaresOf(bytes), await showsMark(bytes), notes]).toEqual([squares, false, []])
})

test('a picture that Word shows whole keeps its bytes', async () => {
  const { bytes } = await only(picture('A rack', '<a:srcRect/>'))
  expect([Buffer.from(bytes).equals(png), await squaresOf(bytes)]).toEqual([true, MARKED])
})

test('a tilted picture has nothing of what was cropped off', async () => {
  const { bytes } = await only(picture('A rack', CROP, '<a:xfrm rot="1800000"/>'))
  expect(await showsMark(bytes)).toBe(false)
})

test('a photo is cropped as its pixels are stored, whatever its EXIF data says', async () => {
  const photo = await markedPicture().withMetadata({ orientation: 6 }).jpeg().toBuffer()
  const content = picture('A rack', CROP, '<a:xfrm rot="5400000"/>')
  const { bytes, outline } = await only(content, photo, 'jpeg')
  expect(await squaresOf(bytes)).toEqual(['br', 'kg'])
  expect(outline).toEqual([{ image: { alt: 'A rack', asset: 'picture-1.jpeg' } }])
})

test('a picture’s file name does not become its alt text', async () => {
  const { html, outline } = await only(picture('C:\\Clients\\harbour.png') + pict(vml('')))
  expect(html).not.toContain('harbour')
  expect(outline.map(({ image }) => image.alt)).toEqual([undefined, 'A rack'])
})

test('Word’s own description of a picture is left out if the picture is cropped', async () => {
  const alt = 'A list of clients&#xA;&#xA;Description automatically generated'
  const { outline, notes } = await only(picture(alt, CROP))
  expect([outline[0].image.alt, notes]).toEqual([undefined, [expect.stringContaining('alt text')]])
})

const rack = picture('A rack')
const lines = (count: number) => paragraph('A line of text.').repeat(count)
const box = (settings = {}) => floating({ top: 60, height: 20, ...settings })
const grouped = (top: number) =>
  pict(
    `<v:group>${vml('width:90;height:90')}<v:rect style="top:${top};width:9;height:9"/></v:group>`,
  )

test.each([
  ['a box in its paragraph', paragraph(box() + rack)],
  ['a box that is anchored above it', paragraph(box() + run('See:')) + paragraph(rack)],
  ['a box that is anchored below it', paragraph(rack) + paragraph(box({ top: -90 }))],
  [
    'a box that is placed on its page',
    paragraph(rack) + lines(3) + paragraph(box({ origin: 'page' })),
  ],
  [
    'a box in its cell',
    `<w:tbl><w:tr><w:tc>${paragraph(rack)}</w:tc><w:tc>${paragraph(box())}</w:tc></w:tr></w:tbl>`,
  ],
  [
    'a box in the older format',
    paragraph(
      pict('<v:rect style="position:absolute;margin-top:9pt;width:50pt;height:9pt;z-index:1"/>') +
        rack,
    ),
  ],
  ['a box in its group', paragraph(grouped(20))],
])('a picture under %s is left out', async (_, body) => {
  const { pictures, html, notes } = await read(body)
  expect([pictures.size, html.includes('<img')]).toEqual([0, false])
  expect(notes).toContainEqual(expect.stringContaining('A picture that a shape'))
})

test.each([
  ['behind it', paragraph(box({ isBehind: true }) + rack)],
  ['that text flows around', paragraph(box({ wrap: 'Square' }) + rack)],
  ['far above it', paragraph(box()) + lines(10) + paragraph(rack)],
  ['below it', paragraph(rack) + paragraph(box())],
  ['on another page', paragraph(rack) + paragraph(box({ origin: 'page' }), '<w:pageBreakBefore/>')],
  ['beside it in a group', paragraph(grouped(95))],
])('a shape %s does not cost a picture', async (_, body) => {
  expect((await read(body)).pictures.size).toBe(1)
})

test.each([
  ['cropped to a shape', picture('a', '', '<a:prstGeom prst="ellipse"/>')],
  ['cropped to nothing', picture('a', '<a:srcRect l="60000" r="60000"/>')],
  [
    'darkened to black',
    rack.replace('"picture"/>', '"picture"><a:lum bright="-100000"/></a:blip>'),
  ],
  [
    'cropped only in the form that is not read',
    `<mc:AlternateContent><mc:Choice>${picture('a', CROP).slice(5, -6)}</mc:Choice><mc:Fallback><w:pict>${vml('')}</w:pict></mc:Fallback></mc:AlternateContent>`,
  ],
  ['hidden', rack.replace('descr=', 'hidden="1" descr=')],
  ['cropped, in a format that cannot be drawn', picture('a', CROP), Buffer.from('EMF')],
])('a picture that is %s is left out, with its place', async (_, content, bytes = png) => {
  const article = await only(run('The server room') + content, bytes)
  expect([article.bytes, article.outline]).toEqual([undefined, ['normal: The server room']])
  expect(article.notes).toEqual([expect.stringContaining('left out, near “The server room”')])
})
