import { createImageUrlBuilder, type ImageUrlBuilder } from '@sanity/image-url'
import { runtime, settings } from '@/config/runtime'
import { sanityProject } from '@/config/sanity'
import { isWhole, regionAfter } from '@/model/uploads'
import { sealedUrl } from './sealed-url'
import { doNotCache } from '../cache/reads'
import type { SanityImageCrop, SanityImageHotspot } from '../sanity.types'
import { plain } from '../text'

export interface ImageSource {
  asset?: { _ref: string }
  crop?: SanityImageCrop
  hotspot?: SanityImageHotspot
  alt?: string
}

export interface ImageAttributes {
  src: string
  srcSet?: string
  width: number
  height: number
  /** In a preview, the invisible click-to-edit characters of the image's field. Otherwise empty. */
  editMark: string
}

/** A few fixed widths, so that each size is made once and shared between pages. */
const WIDTHS = [96, 192, 384, 640, 828, 1200, 1600, 2048]
const FETCH_MILLISECONDS = 10_000

/** Undefined when no file has been chosen. `ratio` crops around the writer's focus. */
export function describeImage(
  source: ImageSource | null | undefined,
  { maxWidth, ratio }: { maxWidth: number; ratio?: number },
): ImageAttributes | undefined {
  const image = open(source)
  if (!image) return undefined
  const fullWidth = Math.min(image.width, ratio ? image.height * ratio : Infinity)
  const heightAt = (width: number): number =>
    Math.max(1, Math.round(width / (ratio ?? image.width / image.height)))
  const width = Math.max(1, Math.round(Math.min(maxWidth, fullWidth)))
  const size = { width, height: heightAt(width), editMark: image.editMark }
  // An SVG is sharp at any size, so it is served unchanged.
  if (image.isVector && !image.isCropped) return { ...size, src: image.builder.url() }

  const isSealed = image.isCropped && Boolean(settings().hosted)
  const urlAt = (each: number): string => {
    const sized = (
      image.isVector || isSealed ? image.builder.format('webp') : image.builder.auto('format')
    ).width(each)
    const url = (ratio ? sized.height(heightAt(each)) : sized).url()
    return isSealed ? sealedUrl(url) : url
  }
  const largest = Math.max(1, Math.round(Math.min(2 * maxWidth, fullWidth)))
  const widths = [...WIDTHS.filter((each) => each < largest), largest]
  return {
    ...size,
    src: urlAt(width),
    srcSet: widths.map((each) => `${urlAt(each)} ${each}w`).join(', '),
  }
}

/** For programs that read neither SVG nor WebP. Undefined when no file has been chosen. */
export async function fetchPng(
  source: ImageSource | null | undefined,
  width: number,
  height: number,
): Promise<Buffer | undefined> {
  const url = open(source)?.builder.size(width, height).format('png').url()
  return url ? fetchPicture(url) : undefined
}

/** Trying again will not help: the picture is missing or damaged. */
class BrokenPicture extends Error {}

export async function fetchPicture(url: string): Promise<Buffer> {
  const { apiHost, token } = settings().hosted ?? runtime.embedded ?? {}
  // On the embedded store the URL is a path of this site. Sanity's own CDN takes no token.
  const response = await fetch(new URL(url, apiHost), {
    headers: apiHost && token ? { Authorization: `Bearer ${token}` } : undefined,
    signal: AbortSignal.timeout(FETCH_MILLISECONDS),
  })
  if (response.ok) return Buffer.from(await response.arrayBuffer())
  const Failure = [400, 404, 422].includes(response.status) ? BrokenPicture : Error
  throw new Failure(`The image’s URL answered ${response.status}`)
}

/** For the `catch` of a page that can do without a picture. It is not cached if the picture may come back. */
export function doWithoutPicture(error: unknown): undefined {
  if (!(error instanceof BrokenPicture)) doNotCache()
}

interface OpenImage {
  builder: ImageUrlBuilder
  /** Width and height are those after the writer's crop. */
  width: number
  height: number
  isVector: boolean
  isCropped: boolean
  editMark: string
}

function open(source: ImageSource | null | undefined): OpenImage | undefined {
  const id = plain(source?.asset?._ref)
  const [, width, height, extension] = /^image-\w+-([1-9]\d*)x([1-9]\d*)-(\w+)$/.exec(id) ?? []
  // A crop that cannot be read must not fall back on the whole picture.
  const region = regionAfter(source?.crop, id)
  if (!source || !region) return undefined
  const crop = {
    left: region.left / Number(width),
    top: region.top / Number(height),
    right: 1 - (region.left + region.width) / Number(width),
    bottom: 1 - (region.top + region.height) / Number(height),
  }
  const { x = 0.5, y = 0.5, width: across = 1, height: down = 1 } = source.hotspot ?? {}
  const { projectId, dataset, apiHost } = sanityProject()
  return {
    builder: createImageUrlBuilder({ projectId, dataset, baseUrl: apiHost }).image({
      asset: { _ref: id },
      crop,
      hotspot: { x, y, width: across, height: down },
    }),
    width: region.width,
    height: region.height,
    isVector: extension === 'svg',
    isCropped: !isWhole(region, id),
    editMark: source.asset?._ref.trim().slice(id.length) ?? '',
  }
}
