import { crc32 } from 'node:zlib'
import type { Locator } from 'playwright-core'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { article, paragraph } from '../support/articles'
import { slowTest } from '../support/slow-test'
import { field, focusRichText, openDocument, publish, publishButton } from '../support/studio'
import { writersDesk } from './writing-desk'

const { desk, draft, paste, advice } = writersDesk()

const halves = () =>
  sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="600">
      <rect width="600" height="600" fill="red"/><rect x="600" width="600" height="600" fill="blue"/>
    </svg>`),
  )

/** As a phone stores it: on its side, with a note to turn it. Upright, red is above blue. */
const phonePhoto = () =>
  halves()
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '38/1 53/1 23/1' } })
    .jpeg()
    .toBuffer()

async function download(address: string, headers = {}) {
  const response = await fetch(new URL(address.replaceAll('&amp;', '&'), desk.site.url), {
    headers,
  })
  const image = sharp(Buffer.from(await response.arrayBuffer()))
  const { exif, xmp, width, height } = await image.metadata()
  const pixels = await image.removeAlpha().raw().toBuffer()
  const colorAt = (offset: number) => (pixels[offset]! > pixels[offset + 2]! ? 'red' : 'blue')
  const [top, bottom] = [colorAt(3 * (width - 1)), colorAt(3 * width * (height - 1))]
  return { exif, xmp, width, height, top, bottom }
}

async function drag(handle: Locator, right: number, down: number) {
  const { mouse } = desk.page
  await handle.hover()
  const { x, y, width, height } = (await handle.boundingBox())!
  await mouse.down()
  await mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 4 })
  await mouse.up()
}

const kinds = async (id: string) =>
  ((await draft(id)).content ?? []).map((block: any) => block.children?.[0].text ?? block._type)

test('a writer uploads a phone’s photo, describes, crops and focuses it; readers get it upright and without its location', async () => {
  const { page, site, client } = desk
  await client.create(article('drafts.photo'))
  await openDocument(page, 'article', 'photo')
  const buffer = await phonePhoto()
  expect((await sharp(buffer).metadata()).exif).toBeDefined()
  await page
    .getByTestId('image-input')
    .locator('input[type=file]')
    .setInputFiles({ name: 'IMG_0042.JPG', mimeType: 'image/jpeg', buffer })
  await advice('cover.alt').toBe('Describe the picture for people who cannot see it.')
  await expect.poll(() => publishButton(page).isDisabled()).toBe(true)
  await field(page, 'cover.alt').fill('Red above blue')

  await page.getByRole('button', { name: 'Crop and focus' }).click()
  const handle = (name: string) => page.locator(`[data-handle="${name}"]`).last()
  await drag(handle('crop-left'), 20, 0)
  await expect.poll(async () => (await draft('photo')).cover.crop?.left).toBeGreaterThan(0.05)
  await drag(handle('hotspotHandle'), -30, -90)
  await expect.poll(async () => (await draft('photo')).cover.hotspot.height).toBeLessThan(0.5)
  await drag(handle('hotspot'), 0, 130)
  await expect.poll(async () => (await draft('photo')).cover.hotspot.y).toBeGreaterThan(0.7)
  await page.keyboard.press('Escape')
  await publish(page, site, 'photo')

  const original = await client.fetch('*[_id == "photo"][0].cover.asset->url')
  const bare = { exif: undefined, xmp: undefined }
  expect((await fetch(original)).status).toBe(404)
  expect(await download(original, { Authorization: `Bearer ${await site.token()}` })).toEqual({
    ...bare,
    width: 600,
    height: 1200,
    top: 'red',
    bottom: 'blue',
  })
  await expect.poll(() => site.text('/blog/photo')).toContain('alt="Red above blue"')
  const [tag] = /<img[^>]+alt="Red above blue"[^>]*>/.exec(await site.text('/blog/photo'))!
  const cover = await download(/ src="([^"]+)"/.exec(tag)![1]!)
  expect(cover).toMatchObject({ ...bare, top: 'blue', bottom: 'blue' })
  expect(cover.width).toBeLessThan(570)
})

slowTest('a writer is told that an animated PNG will not move', async () => {
  const { page, client } = desk
  const png = await halves().resize(200).png().toBuffer()
  // The chunk that announces two frames follows the 33 bytes of the header.
  const chunk = Buffer.from('\0\0\0\x08acTL\0\0\0\x02\0\0\0\0\0\0\0\0')
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 16)), 16)
  const [still, animated] = await Promise.all(
    [png, Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)])].map(async (bytes) => {
      const { _id } = await client.assets.upload('image', bytes)
      return { _type: 'image', _key: _id, alt: 'Halves', asset: { _type: 'reference', _ref: _id } }
    }),
  )
  await client.create(article('drafts.moving', { cover: animated, content: [still, animated] }))
  await openDocument(page, 'article', 'moving')
  await advice('cover').toContain('as a still picture')
  await advice('block').toContain('as a still picture')
  expect(await page.getByTestId('advice-block').count()).toBe(1)
})

slowTest(
  'a writer pastes a picture from Word into an empty article, and is asked to describe it',
  async () => {
    const { page, site, client } = desk
    await client.create(article('drafts.pasted', { content: undefined }))
    await openDocument(page, 'article', 'pasted')
    await focusRichText(page)
    await paste({
      'text/html': '<p class=MsoNormal><img src="file:///C:/Temp/clip_image001.png"></p>',
      'image/png': await halves().png().toBuffer(),
    })
    const request = page.getByTestId('advice-block').getByText('Describe the picture')
    await request.waitFor()
    await expect.poll(() => publishButton(page).isDisabled()).toBe(true)
    await request.dblclick()
    await page.getByRole('dialog').getByLabel('What the picture shows').fill('Red beside blue')
    await page.keyboard.press('Escape')
    await expect
      .poll(async () => JSON.stringify(await draft('pasted')))
      .toContain('Red beside blue')
    await publish(page, site, 'pasted')
    await expect.poll(() => site.text('/blog/pasted')).toContain('alt="Red beside blue"')
  },
)

slowTest(
  'a writer’s picture lands where it is pasted or dropped, and a file that is no picture says why not',
  async () => {
    const { page, client, problems } = desk
    const content = ['One', 'Two', 'Three'].map((text) => paragraph(text))
    await client.create(article('drafts.placed', { content }))
    await openDocument(page, 'article', 'placed')
    const editor = await focusRichText(page)
    const png = await halves().resize(200).png().toBuffer()
    const dropOn = (text: string, name: string, bytes: Buffer) =>
      editor.getByText(text).evaluate(
        (line, { name, bytes }) => {
          const dataTransfer = new DataTransfer()
          dataTransfer.items.add(new File([new Uint8Array(bytes)], name, { type: 'image/png' }))
          line.dispatchEvent(
            new DragEvent('drop', { bubbles: true, cancelable: true, dataTransfer }),
          )
        },
        { name, bytes: [...bytes] },
      )

    await editor.getByText('Two').click()
    await page.keyboard.press('End')
    await page.keyboard.press('Enter')
    await expect.poll(() => kinds('placed')).toEqual(['One', 'Two', '', 'Three'])
    await paste({ 'image/png': png })
    await expect.poll(() => kinds('placed')).toEqual(['One', 'Two', 'image', '', 'Three'])
    await page.keyboard.type('Below')
    await expect.poll(() => kinds('placed')).toEqual(['One', 'Two', 'image', 'Below', 'Three'])
    await dropOn('One', 'chart.png', png)
    await expect
      .poll(() => kinds('placed'))
      .toEqual(['One', 'image', 'Two', 'image', 'Below', 'Three'])

    await dropOn('One', 'notes.png', Buffer.from('Not a picture'))
    await expect.poll(() => problems.join()).toMatch(/notes.png was not added.*Use a whole JPEG/)
    await expect.poll(() => problems).toHaveLength(1)
    problems.length = 0
    expect(await kinds('placed')).toHaveLength(6)
  },
)
