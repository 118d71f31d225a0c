// Finds the pictures and files that a document shows, and which part of a picture it shows.
import type { AnyDocument } from './publishing/visibility'

/** A rectangle of a picture, in pixels. */
export interface Region {
  left: number
  top: number
  width: number
  height: number
}

export interface UploadUse {
  /** The id of the upload's asset document. */
  id: string
  /** Absent if the whole upload is shown. */
  region?: Region
}

/** The fields in which the site shows a chosen picture or file. A link counts in any field. */
export const uploadFields = ['content', 'cover', 'hero', 'image', 'img', 'logo', 'testing']

/** These list the URLs that lead to a document. No page shows them. */
const INCOMING_URLS = ['oldAddresses', 'oldFiles', 'formerPaths', 'from']

/** An upload's URL, on any host: a site's own host may change, and none is stored. */
const UPLOAD_URL =
  /\/(image|file)s\/[\w-]+\/[\w-]+\/([0-9a-f]{40}(?:-\d+x\d+)?)\.([a-z0-9]+)([^\s"'<>]*)/g

/** What is left of a picture after its crop. Undefined if the id or the crop is malformed. */
export function regionAfter(crop: unknown, id: string): Region | undefined {
  const [, width, height] = (/^image-\w+-([1-9]\d*)x([1-9]\d*)-\w+$/.exec(id) ?? []).map(Number)
  if (!width || !height) return undefined
  const cut = (side: string): number => Math.max(0, Number(Object(crop)[side] ?? 0))
  // The rounding is that of @sanity/image-url, which writes the URLs.
  const [left, top] = [Math.round(cut('left') * width), Math.round(cut('top') * height)]
  const region = {
    left,
    top,
    width: Math.round(width - cut('right') * width - left),
    height: Math.round(height - cut('bottom') * height - top),
  }
  return region.width >= 1 && region.height >= 1 ? region : undefined
}

export const isWhole = (region: Region, id: string): boolean =>
  region.left + region.top === 0 && id.includes(`-${region.width}x${region.height}-`)

/** Whether a use shows all of `wanted`, which is the whole upload if it is absent. */
export function covers({ region }: UploadUse, wanted?: Region): boolean {
  if (!region || !wanted) return !region
  return (
    wanted.left >= region.left &&
    wanted.top >= region.top &&
    wanted.left + wanted.width <= region.left + region.width &&
    wanted.top + wanted.height <= region.top + region.height
  )
}

/** The uploads that a document's page shows or links to. */
export function uploadsIn(document: AnyDocument): UploadUse[] {
  const chosen = uploadFields.flatMap((field) => valuesIn(document[field]).flatMap(chosenIn))
  return [...chosen, ...textsIn(document).flatMap(uploadsLinkedIn)]
}

/** Every string in the fields that a page can show. Any of them may hold a link. */
export function textsIn(document: AnyDocument): string[] {
  const fields = Object.entries(document).filter(([name]) => !INCOMING_URLS.includes(name))
  return valuesIn(Object.fromEntries(fields)).filter((value) => typeof value === 'string')
}

/** A link that was copied from a cropped picture has the crop in its URL, and shows no more. */
export function uploadsLinkedIn(text: string): UploadUse[] {
  if (!text.includes('s/')) return []
  return [...text.matchAll(UPLOAD_URL)].map(([, kind, name, extension, rest = '']) => {
    const id = `${kind}-${name}-${extension}`
    const rect = new URLSearchParams(/\?([^#]*)/.exec(rest)?.[1]).get('rect')
    if (kind === 'file' || !rect) return { id }
    const [left = 0, top = 0, width = 0, height = 0] = rect.split(',').map(Number).map(Math.round)
    return partOf(id, { left, top, width, height })
  })
}

/** A copy in which every reference and link to one upload leads to another of its kind. */
export function withUploadReplaced<Document>(
  document: Document,
  oldId: string,
  newId: string,
): Document {
  const fileName = (id: string): string => id.replace(/^\w+-(.*)-(\w+)$/, '$1.$2')
  const text = JSON.stringify(document)
  return JSON.parse(text.replaceAll(oldId, newId).replaceAll(fileName(oldId), fileName(newId)))
}

function chosenIn(value: unknown): UploadUse[] {
  const { asset, crop } = Object(value)
  const id: unknown = asset?._ref
  if (typeof id !== 'string') return []
  if (id.startsWith('file-')) return [{ id }]
  // A crop that cannot be read shows nothing, but the picture is still in use.
  return [partOf(id, regionAfter(crop, id) ?? { left: 0, top: 0, width: 0, height: 0 })]
}

const partOf = (id: string, region: Region): UploadUse =>
  isWhole(region, id) ? { id } : { id, region }

/** A value and all that is inside it, except the links of rich text that no word carries. */
export function valuesIn(value: unknown, found: unknown[] = []): unknown[] {
  found.push(value)
  if (typeof value !== 'object' || value === null) return found
  const { markDefs, children } = Object(value)
  const isBlock = Array.isArray(markDefs) && Array.isArray(children)
  const marks = isBlock ? children.flatMap((child) => child?.marks) : []
  const parts = isBlock
    ? { ...value, markDefs: markDefs.filter((link) => marks.includes(link?._key)) }
    : value
  for (const part of Object.values(parts)) valuesIn(part, found)
  return found
}

/** An upload, as the Studio's Files tool lists it. */
export interface UploadRow {
  id: string
  kind: 'image' | 'file'
  name: string
  /** Relative to the store's URL. */
  path: string
  size: number
  uploadedAt: string
  uploader?: string
  /** `cropped`: visitors can see only a part of the picture. */
  visibility: 'public' | 'cropped' | 'private'
  isPublicByLink: boolean
  usedOn: UploadPlace[]
}

/** A document that uses an upload. */
export interface UploadPlace {
  /** The published id. */
  id: string
  type: string
  title: string
  state: 'live' | 'hidden' | 'draft' | 'scheduled'
}

export interface UploadList {
  uploads: UploadRow[]
  /** Until when backups would keep a file that is deleted now. Absent if there are no backups. */
  keptUntil?: string
}
