import { createHash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { createImageUrlBuilder } from '@sanity/image-url'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { limits } from '../limits'
import { refusalOf } from '../testing/requests'
import { lakeForFile } from '../testing/test-lake'

const { client, url, admin, directory } = await lakeForFile()
const builder = createImageUrlBuilder({ baseUrl: url, projectId: 'local', dataset: 'production' })
const svg = (inside, size = 'width="400" height="200"') =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${inside}</svg>`)

/** 400 by 200, in quarters: red and green above blue and white. */
const quarters = svg(
  ['#f00', '#0f0', '#00f', '#fff']
    .map(
      (fill, n) =>
        `<rect x="${(n % 2) * 200}" y="${(n >> 1) * 100}" width="200" height="100" fill="${fill}"/>`,
    )
    .join(''),
)
const png = await sharp(quarters).removeAlpha().png().toBuffer()
const picture = await client.assets.upload('image', png, {
  filename: 'Quarters.png',
  title: 'Four',
})

async function download(address, headers?) {
  const response = await fetch(String(address), { headers })
  expect(response.status).toBe(200)
  return Buffer.from(await response.arrayBuffer())
}

/** An image's size and the colors near its corners, row by row, such as "400x200 RG/BW". */
async function look(address) {
  const { data, info } = await sharp(await download(address))
    .removeAlpha()
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })
  const color = (x, y) => {
    const at = 3 * (Math.floor(y * info.height) * info.width + Math.floor(x * info.width))
    return 'KBGCRMYW'[[0, 1, 2].reduce((bits, channel) => 2 * bits + (data[at + channel] >> 7), 0)]
  }
  return `${info.width}x${info.height} ${[0.1, 0.9].map((y) => color(0.1, y) + color(0.9, y)).join('/')}`
}

test("an uploaded image gets Sanity's asset document, and no cache may keep it for long", async () => {
  const hash = createHash('sha1').update(png).digest('hex')
  expect(picture).toMatchObject({
    _id: `image-${hash}-400x200-png`,
    _type: 'sanity.imageAsset',
    url: builder.image(picture._id).url(),
    mimeType: 'image/png',
    originalFilename: 'Quarters.png',
    title: 'Four',
    size: png.length,
    metadata: {
      dimensions: { width: 400, height: 200, aspectRatio: 2 },
      lqip: expect.stringMatching(/^data:image\//),
    },
  })
  expect(await client.fetch('*[_id == $id][0]', { id: picture._id })).toEqual(picture)
  expect((await download(picture.url)).equals(png)).toBe(true)
  expect((await fetch(picture.url, { method: 'HEAD' })).headers.get('Cache-Control')).toContain(
    'public, max-age=300',
  )
  expect(await client.assets.upload('image', png, { filename: 'again.jpg' })).toEqual(picture)
})

const edges = { top: 0, bottom: 0, left: 0, right: 0 }

test.each([
  ['a width', (image) => image.width(100), '100x50 RG/BW'],
  ['a height', (image) => image.height(33), '66x33 RG/BW'],
  ['a width that rounds the height', (image) => image.width(101), '101x51 RG/BW'],
  ['both', (image) => image.size(100, 100), '100x100 RG/BW'],
  ['a dense screen', (image) => image.width(100).dpr(2), '200x100 RG/BW'],
  ['an enlargement', (image) => image.width(800), '800x400 RG/BW'],
  ['no enlargement', (image) => image.width(800).fit('max'), '400x200 RG/BW'],
  ['a largest width', (image) => image.maxWidth(200), '200x100 RG/BW'],
  ['a rectangle', (image) => image.rect(200, 0, 200, 100).width(50), '50x25 GG/GG'],
  ['a crop to one side', (image) => image.size(50, 100).fit('crop').crop('right'), '50x100 GG/WW'],
  [
    'a focal point',
    (image) => image.size(50, 100).fit('crop').crop('focalpoint').focalPoint(0.1, 0.5),
    '50x100 RR/BB',
  ],
  ['a box to fit in', (image) => image.ignoreImageParams().size(100, 100), '100x50 RG/BW'],
  [
    'a box to fill',
    (image) => image.ignoreImageParams().size(100, 100).fit('fill').bg('000'),
    '100x100 KK/KK',
  ],
  ['a stretch', (image) => image.ignoreImageParams().size(50, 100).fit('scale'), '50x100 RG/BW'],
  ['a mirror image', (image) => image.flipHorizontal(), '400x200 GR/WB'],
  ['a quarter turn', (image) => image.orientation(90), '200x400 BR/WG'],
  ['a turned rectangle', (image) => image.rect(0, 0, 400, 100).orientation(180), '400x100 GR/GR'],
  ['a negative', (image) => image.invert(true).blur(4), '400x200 CM/YK'],
])('an address can ask for %s', async (_, ask, expected) => {
  expect(await look(ask(builder.image(picture)))).toBe(expected)
})

test("a writer's crop and hotspot decide what is shown", async () => {
  const asset = { _ref: picture._id }
  expect(await look(builder.image({ asset, crop: { ...edges, top: 0.5 } }).width(200))).toBe(
    '200x50 BW/BW',
  )
  const hotspot = { x: 0.9, y: 0.5, width: 0.1, height: 0.1 }
  expect(await look(builder.image({ asset, crop: edges, hotspot }).size(40, 80))).toBe(
    '40x80 GG/WW',
  )
})

test('the format is the one asked for, or the best that the browser takes', async () => {
  const image = builder.image(picture).width(80)
  const formatOf = async (address, Accept = '*/*') =>
    (await sharp(await download(address, { Accept })).metadata()).format
  expect([await formatOf(image.format('jpg')), await formatOf(image.format('webp'))]).toEqual([
    'jpeg',
    'webp',
  ])
  expect([
    await formatOf(image.auto('format'), 'image/webp'),
    await formatOf(image.auto('format')),
  ]).toEqual(['webp', 'png'])
  const { headers } = await fetch(image.auto('format').url(), { headers: { Accept: 'image/webp' } })
  expect([headers.get('Content-Type'), headers.get('Vary')]).toEqual(['image/webp', 'Accept'])
  const [rough, fine] = await Promise.all(
    [10, 95].map((quality) => download(image.format('jpg').quality(quality))),
  )
  expect(rough.length).toBeLessThan(fine.length)
})

test('an SVG is cropped and enlarged sharply', async () => {
  const drawing = await client.assets.upload('image', quarters)
  expect(await look(builder.image(drawing).rect(200, 100, 200, 100).width(1000))).toBe(
    '1000x500 WW/WW',
  )
})

/** Red and blue by turns. */
function animation(width: number, height: number, frames: number) {
  const frame = (n) =>
    Buffer.alloc(3 * width * height, Buffer.from(n % 2 ? [0, 0, 255] : [255, 0, 0]))
  const pixels = Buffer.concat(Array.from({ length: frames }, (_, n) => frame(n)))
  return sharp(pixels, { raw: { width, height: height * frames, pageHeight: height, channels: 3 } })
}

test.each(['gif', 'webp'] as const)('a long %s keeps its frames and their pace', async (format) => {
  const delay = Array(100).fill(70)
  const bytes = await animation(400, 300, 100).toFormat(format, { delay, effort: 1 }).toBuffer()
  const image = builder.image(await client.assets.upload('image', bytes)).auto('format')
  const served = async (address, Accept = 'image/webp') =>
    sharp(await download(address, { Accept })).metadata()
  expect(await served(image.width(400))).toMatchObject({ width: 400, height: 300, delay })
  expect(await served(image.size(160, 90), '*/*')).toMatchObject({ format, height: 90, delay })
  // Enlarging it would take too much memory.
  expect(await served(image.width(4000))).toMatchObject({ width: 400, height: 300, delay })
  expect((await served(image.width(400).frame(1))).pages ?? 1).toBe(1)
})

test('an animation that is too long to take is refused, with the number of frames that would do', async () => {
  const bytes = await animation(2, 2, 40).gif().toBuffer()
  // The header now claims that each frame is 2,000 pixels a side.
  for (const at of [6, 8]) bytes.writeUInt16LE(2000, at)
  await expect(client.assets.upload('image', bytes)).rejects.toThrow(
    'The animation has 40 frames, and at its size may have 25.',
  )
})

test('a size that would take too much memory is served smaller, in the same shape', async () => {
  const drawing = await client.assets.upload('image', svg(''))
  const { width, height } = drawing.metadata.dimensions
  const served = await sharp(await download(`${drawing.url}?w=8000&fm=jpg`)).metadata()
  expect(served.width * served.height).toBeCloseTo(limits.renditionPixels, -5)
  expect(served.width / served.height).toBeCloseTo(width / height)
})

test("a phone's photo is served upright and without its location, at every address", async () => {
  const bytes = await sharp(png)
    .withMetadata({ orientation: 6 })
    .withExifMerge({
      IFD0: { Make: 'Pocket' },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100' },
    })
    .jpeg()
    .toBuffer()
  expect((await sharp(bytes).metadata()).exif.includes('Pocket')).toBe(true)
  const photo = await client.assets.upload('image', bytes, { extract: ['exif', 'location'] })
  expect(photo._id).toMatch(/-200x400-jpg$/)
  expect(JSON.stringify(photo)).not.toMatch(/Pocket|GPS|location/)

  expect(await look(photo.url)).toBe('200x400 BR/WG')
  expect(await look(builder.image(photo).rect(100, 200, 100, 200))).toBe('100x200 GG/GG')
  for (const suffix of ['', '?dl=', '/name.jpg', '?unknown=1', '?w=100', '?fm=webp', '?fm=png']) {
    const { exif, xmp, orientation } = await sharp(await download(photo.url + suffix)).metadata()
    expect([exif, xmp, orientation]).toEqual([undefined, undefined, undefined])
  }
  expect((await fetch(`${photo.url}?dlRaw=`)).status).toBe(401)
  expect((await fetch(photo.url.replace('/images/', '/files/'))).status).toBe(404)
  expect((await download(`${photo.url}?dlRaw=`, admin)).equals(bytes)).toBe(true)
})

test('an uploaded SVG or HTML file cannot run script on our origin', async () => {
  const script = '<script>alert(1)</script>'
  const image = await client.assets.upload('image', svg(script))
  const files = await Promise.all(
    [
      ['a.html', 'text/html'],
      ['a.svg', 'image/svg+xml'],
      ['a.xml', 'application/xhtml+xml'],
      ['a.js', 'text/javascript'],
    ].map(([filename, contentType]) =>
      client.assets.upload('file', Buffer.from(script), { filename, contentType }),
    ),
  )
  for (const asset of [image, ...files]) {
    const { headers } = await fetch(asset.url)
    expect(headers.get('Content-Security-Policy')).toMatch(/^sandbox; default-src 'none';/)
    expect(headers.get('X-Content-Type-Options')).toBe('nosniff')
    if (asset === image) continue
    expect(headers.get('Content-Type')).toBe('application/octet-stream')
    expect(headers.get('Content-Disposition')).toMatch(/^attachment/)
  }
})

test('a file is served as it was, and downloads under its own name', async () => {
  const file = await client.assets.upload('file', Buffer.from('%PDF-1.4'), {
    filename: 'Zażółć "1".PDF',
    contentType: 'application/pdf',
  })
  expect(file).toMatchObject({ _type: 'sanity.fileAsset', extension: 'pdf', size: 8 })
  const response = await fetch(file.url)
  expect([response.headers.get('Content-Type'), await response.text()]).toEqual([
    'application/pdf',
    '%PDF-1.4',
  ])
  expect((await fetch(`${file.url}?dl=`)).headers.get('Content-Disposition')).toContain(
    encodeURIComponent('Zażółć'),
  )
})

test('an asset in use stays; once deleted, its file and its sizes are no longer served', async () => {
  const asset = await client.assets.upload('image', svg('<circle r="9"/>'))
  const user = await client.create({ _type: 'note', image: { asset: { _ref: asset._id } } })
  await download(`${asset.url}?w=10`)
  expect(await refusalOf(client.delete(asset._id))).toMatch(/^409/)
  await client.mutate([{ delete: { id: asset._id.replace('image', 'file'), purge: true } }])
  await download(asset.url)
  await client.transaction().delete(user._id).delete(asset._id).commit()
  expect([(await fetch(asset.url)).status, (await fetch(`${asset.url}?w=10`)).status]).toEqual([
    404, 404,
  ])
  expect(readdirSync(join(directory, 'assets', 'production')).join()).not.toContain(asset.sha1hash)
})

test.each([
  ['text', Buffer.from('not a picture'), 422],
  ['a web page', Buffer.from('<html><body>hi</body></html>'), 422],
  ['half a picture', png.subarray(0, png.length / 2), 422],
  ['an empty file', Buffer.alloc(0), 422],
  ['400 megapixels', svg('', 'width="20000" height="20000"'), 413],
])('%s is refused as an image, and nothing is kept', async (_, bytes, statusCode) => {
  const files = () => readdirSync(join(directory, 'assets', 'production'))
  const before = files()
  await expect(client.assets.upload('image', bytes, { filename: 'a.png' })).rejects.toMatchObject({
    statusCode,
  })
  expect(files()).toEqual(before)
})

test.each([
  'w=0',
  'w=9000',
  'w=wide',
  'fit=tight',
  'fm=exe',
  'rect=500,0,10,10',
  'rect=1.2.3,0,1,1',
  'bg=red',
])('the image parameter %s is refused by name', async (search) => {
  const response = await fetch(`${picture.url}?${search}`)
  expect([response.status, (await response.json()).message]).toEqual([
    400,
    expect.stringContaining(`"${search.split('=')[0]}"`),
  ])
})

test('no address reaches a file outside the assets folder', async () => {
  for (const path of [
    'production/..%2F..%2Flake.sqlite',
    '..%2F/lake.sqlite',
    `private/${picture.url.split('/').at(-1)}`,
  ]) {
    for (const kind of ['images', 'files'])
      expect((await fetch(`${url}/${kind}/local/${path}`)).status).toBe(404)
  }
})
