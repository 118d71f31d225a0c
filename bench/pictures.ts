import { readdirSync, statSync } from 'node:fs'
import { filledSite, publishPhoto, sizes, untilIndexed } from './filled-site'
import { inTurns, median, ratio, rounded, type Finding } from './finding'
import { requestsPerSecond, send } from './requests'

const ROUNDS = 5
const SECONDS = 2
const FONTS = 'static/media'
/** A picture in an article is about this large. */
const USUAL_BYTES = 50_000
/** Two runs of the same thing differ by this much. */
const AS_FAST = 0.9

/** A cached size of a published picture, against one of the site's static files of the same length. */
export async function pictures(): Promise<Finding[]> {
  const sites = [await filledSite(sizes.usual), await filledSite(sizes.large)]
  const photos = await Promise.all(sites.map(publishPhoto))
  await Promise.all(sites.map(untilIndexed))
  const font = usualFont()
  const urls = [
    `${sites[0]!.url}/_next/${FONTS}/${font.name}`,
    ...(await Promise.all(photos.map((photo) => sizeWithLength(photo, font.bytes)))),
  ]
  const rates = await inTurns(urls, ROUNDS, (url) => requestsPerSecond(url, SECONDS))
  await Promise.all(sites.map((site) => site.remove()))

  const [file = 0, usual = 0, large = 0] = rates.map(median)
  const measure = `Cached picture against a static file of ${rounded(font.bytes / 1000)} KB`
  return [
    ratio(measure, [usual, file], 'a second', { least: 0.8 }),
    ratio('Cached picture, at ten times the size', [large, usual], 'a second', { least: AS_FAST }),
  ]
}

/** Like a picture, a font is sent without further compression. */
function usualFont(): { name: string; bytes: number } {
  const [font] = readdirSync(`.next/${FONTS}`)
    .filter((name) => name.endsWith('.woff2'))
    .map((name) => ({ name, bytes: statSync(`.next/${FONTS}/${name}`).size }))
    .sort((a, b) => Math.abs(a.bytes - USUAL_BYTES) - Math.abs(b.bytes - USUAL_BYTES))
  if (!font) throw new Error('The build has no font.')
  return font
}

/** The URL of the narrowest size that has at least so many bytes. */
async function sizeWithLength(photo: string, bytes: number): Promise<string> {
  let [low, high] = [1, 2400]
  while (low < high) {
    const width = Math.floor((low + high) / 2)
    if ((await send(`${photo}?w=${width}`)).body.length < bytes) low = width + 1
    else high = width
  }
  return `${photo}?w=${high}`
}
