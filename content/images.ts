import { createImageUrlBuilder, type ImageUrlBuilder } from '@sanity/image-url'
import { runtime } from '@/config/runtime'
import { sanityProject } from '@/config/sanity'
import type { SanityImageCrop, SanityImageHotspot } from './sanity.types'
import { plain } from './text'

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

  const urlAt = (each: number): string => {
    const sized = (
      image.isVector ? image.builder.format('webp') : image.builder.auto('format')
    ).width(each)
    return (ratio ? sized.height(heightAt(each)) : sized).url()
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
  if (!url) return undefined
  const signal = AbortSignal.timeout(FETCH_MILLISECONDS)
  // On the embedded store the address is a path of this site.
  const response = await fetch(new URL(url, runtime.embedded?.apiHost), { signal })
  if (!response.ok) throw new Error(`The image’s address answered ${response.status}`)
  return Buffer.from(await response.arrayBuffer())
}

/** Like `fetchPng`, but a failure gives undefined, for callers that can do without the image. */
export function fetchOptionalPng(
  ...image: Parameters<typeof fetchPng>
): Promise<Buffer | undefined> {
  return fetchPng(...image).catch(() => undefined)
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
  if (!source || !extension) return undefined
  const { left = 0, right = 0, top = 0, bottom = 0 } = source.crop ?? {}
  const { x = 0.5, y = 0.5, width: across = 1, height: down = 1 } = source.hotspot ?? {}
  const { projectId, dataset, apiHost } = sanityProject()
  return {
    builder: createImageUrlBuilder({ projectId, dataset, baseUrl: apiHost }).image({
      asset: { _ref: id },
      crop: { left, right, top, bottom },
      hotspot: { x, y, width: across, height: down },
    }),
    width: Number(width) * (1 - left - right),
    height: Number(height) * (1 - top - bottom),
    isVector: extension === 'svg',
    isCropped: left + right + top + bottom > 0,
    editMark: source.asset?._ref.trim().slice(id.length) ?? '',
  }
}
