import { createHash } from 'node:crypto'
import { createReadStream, existsSync } from 'node:fs'
import { readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { isDeepStrictEqual } from 'node:util'
import contentDisposition from 'content-disposition'
import fresh from 'fresh'
import { LRUCache } from 'lru-cache'
import { networkOf } from '@/platform/rate-limit'
import { regionOf } from '../../assets/geometry'
import { outputFormat, parseImageOptions } from '../../assets/image-options'
import type { Turn } from '../../assets/image-worker'
import {
  assetId,
  assetPath,
  fileNameOf,
  imageTypes,
  sizeIn,
  type AssetKind,
} from '../../assets/names'
import { RenditionCache } from '../../assets/rendition-cache'
import { PROJECT_ID } from '../../document'
import { LakeError } from '../../errors'
import type { Lake } from '../../lake'
import { limits } from '../../limits'
import { replacementOf } from '../../store/erased-uploads'
import { headOf } from '../../store/log'
import type { RequestContext, Routes, UploadPart } from '../context'
import { MAX_RECENT_DOWNLOAD_BYTES, type RecentDownloads } from '../recent-downloads'
import { UnsentDownloads } from '../unsent-downloads'
import type { Audience, UploadReaders } from '../upload-readers'

/** Types that cannot hold script. Any other file is only ever a download. */
const HARMLESS_TYPE =
  /^(image\/(png|jpeg|gif|webp|avif)|(audio|video)\/(mp4|mpeg|ogg|webm)|text\/(plain|csv)|application\/pdf)$/

const CACHE_CONTROL: Record<Audience, string> = {
  // An upload can be withdrawn, so no cache may keep it for long.
  public: `public, max-age=${limits.uploadCacheSeconds}`,
  private: 'private, no-store',
}

/** An upload that the caller may see. */
interface Found {
  dataset: string
  fileName: string
  file: string
  size: number
  /** The name that the file was uploaded with. */
  name: string
  mimeType: string
  audience: Audience
  head: number
}

interface Answer {
  type: string
  downloadAs?: string
  /** Absent if the file is sent as it was uploaded. */
  resized?: { key: string; make: () => Promise<Buffer>; variesByAccept: boolean }
}

/** The URLs are those of Sanity's CDN. Unlike there, a visitor gets only what is public. */
export function addDownloadRoutes(
  routes: Routes,
  lake: Lake,
  readers: UploadReaders,
  recent: RecentDownloads,
): void {
  const renditions = new RenditionCache(lake.files.copiesDirectory, limits.imageCacheBytes)
  const unsent = new UnsentDownloads()
  const holdsPrivateData = new LRUCache<string, boolean, string>({
    max: 10_000,
    ignoreFetchAbort: true,
    fetchMethod: (file, _, { context: client }) =>
      lake.images.run({ client }, 'holdsPrivateData', file),
  })

  /** Gives a redirect for an upload that has been replaced. One that is private is "not found". */
  const find = async (
    c: RequestContext,
    kind: AssetKind,
    rect?: string,
  ): Promise<Found | Response> => {
    const { dataset = '', fileName = '' } = c.req.param()
    const missing = (): LakeError => new LakeError(404, `The ${kind} was not found`)
    const askedId = assetId(kind, fileName)
    if (!askedId) throw missing()
    const head = headOf(lake.database, dataset)
    const id = replacementOf(lake.database, dataset, askedId) ?? askedId
    // A rectangle is in pixels, and means nothing in a picture of another size.
    const keepsRect = isDeepStrictEqual(sizeIn(id), sizeIn(askedId))
    const audience = await readers.audienceOf(c, partOf(dataset, id, keepsRect ? rect : undefined))
    const asset = audience && lake.document(dataset, id)
    const { missingPage } = readers.rules
    if (!asset && missingPage && c.req.header('Accept')?.includes('text/html')) return missingPage()
    if (!asset) throw missing()
    if (id !== askedId) {
      const url = new URL(c.req.url)
      if (!keepsRect) url.searchParams.delete('rect')
      const path = assetPath(kind, dataset, fileNameOf(id) ?? '')
      return c.redirect(`${new URL(lake.options.url).pathname}/${path}${url.search}`, 307)
    }
    const file = lake.files.pathOf(dataset, fileName)
    const { size } = await stat(file).catch(() => Promise.reject(missing()))
    const [name, mimeType] = [String(asset.originalFilename ?? fileName), String(asset.mimeType)]
    return { dataset, fileName, file, size, name, mimeType, audience, head }
  }

  const send = async (c: RequestContext, found: Found, answer: Answer): Promise<Response> => {
    const { dataset, head, file, size, audience } = found
    const headers = headersFor(found, answer)
    const condition = { 'if-none-match': c.req.header('If-None-Match') }
    if (fresh(condition, { etag: headers.ETag })) return c.body(null, 304, headers)
    if (!answer.resized && (size > MAX_RECENT_DOWNLOAD_BYTES || c.req.method === 'HEAD')) {
      const sized = { ...headers, 'Content-Length': String(size) }
      if (c.req.method === 'HEAD') return c.body(null, 200, sized)
      return c.body(Readable.toWeb(createReadStream(file)) as ReadableStream, 200, sized)
    }
    const body = await (answer.resized?.make() ?? readFile(file))
    unsent.hold(clientOf(c), c.env.outgoing, body.length)
    if (audience === 'public' && body.length <= MAX_RECENT_DOWNLOAD_BYTES) {
      recent.keep(c.env.incoming, c.env.outgoing, { dataset, head, headers, body })
    }
    return c.body(new Uint8Array(body), 200, { ...headers, 'Content-Length': String(body.length) })
  }

  routes.get(`/images/${PROJECT_ID}/:dataset/:fileName/:vanityName?`, async (c) => {
    const { dl, dlRaw } = c.req.query()
    if (dlRaw !== undefined) c.var.caller.requireIn(c.req.param('dataset'))
    const options = parseImageOptions(c.req.query())
    const image = await find(c, 'image', options.rect)
    if (image instanceof Response) return image
    const { dataset, fileName, file } = image
    const [hash = '', extension = ''] = fileName.split('.')
    const type = imageTypes[extension] ?? ''
    if (dlRaw !== undefined) {
      return send(c, { ...image, audience: 'private' }, { type, downloadAs: dlRaw || image.name })
    }

    const turn = turnOf(c)
    const untouched = Object.keys(options).length === 0
    const isSafeAsItIs =
      untouched &&
      (extension === 'svg' || !(await holdsPrivateData.forceFetch(file, { context: turn.client })))
    const format = isSafeAsItIs
      ? undefined
      : outputFormat(extension, options, c.req.header('Accept'))
    // A picture's own name can say what was cropped off, so it is saved under its hash.
    const downloadAs = dl === '' ? `${hash}.${format ?? extension}` : dl
    if (!format) return send(c, image, { type, downloadAs })

    const key = JSON.stringify([format, options])
    const rendition = {
      folder: join(dataset, fileName),
      key,
      render: (each: Turn) =>
        lake.images.run(each, 'renderImage', file, untouched ? { q: 92 } : options, format),
      isWanted: () => existsSync(file),
    }
    const make = (): Promise<Buffer> => renditions.get(rendition, turn)
    const resized = { key, make, variesByAccept: Boolean(options.auto) }
    return send(c, image, { type: imageTypes[format] ?? '', downloadAs, resized })
  })

  routes.get(`/files/${PROJECT_ID}/:dataset/:fileName/:vanityName?`, async (c) => {
    const file = await find(c, 'file')
    if (file instanceof Response) return file
    const { ownsUploads, holds } = lake.dataset(file.dataset) ?? {}
    if (ownsUploads && c.req.method === 'GET')
      void lake.activity.note(
        c.var.caller.source(),
        `${holds}.exported`,
        `Downloaded a file of the ${holds}`,
      )
    const harmless = !ownsUploads && HARMLESS_TYPE.test(file.mimeType)
    const asked = c.req.query('dl')
    return send(c, file, {
      type: harmless ? file.mimeType : 'application/octet-stream',
      downloadAs: harmless && asked === undefined ? undefined : asked || file.name,
    })
  })
}

function partOf(dataset: string, id: string, rect?: string): UploadPart {
  const size = sizeIn(id)
  return { dataset, id, ...(size && rect && { region: regionOf(size, rect) }) }
}

const clientOf = ({ var: { caller } }: RequestContext): string =>
  caller.identify()?.id ?? networkOf(caller.address)

function turnOf(c: RequestContext): Turn {
  const { outgoing } = c.env
  const hangUp = new AbortController()
  // The request's own signal misses a client that has hung up before anyone asked for the signal.
  if (outgoing.destroyed) hangUp.abort()
  else outgoing.once('close', () => hangUp.abort())
  return { client: clientOf(c), signal: hangUp.signal }
}

function headersFor(found: Found, answer: Answer): Record<string, string> & { ETag: string } {
  const { type, downloadAs, resized } = answer
  const hash = createHash('sha256').update(found.fileName + (resized?.key ?? ''))
  return {
    'Content-Type': type,
    'Cache-Control': CACHE_CONTROL[found.audience],
    ETag: `W/"${hash.digest('base64url').slice(0, 27)}"`,
    'X-Content-Type-Options': 'nosniff',
    // Opened as a page, an SVG gets an origin of its own and can neither run nor load anything.
    'Content-Security-Policy':
      "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    ...(resized?.variesByAccept && { Vary: 'Accept' }),
    ...(downloadAs && { 'Content-Disposition': contentDisposition(downloadAs.toWellFormed()) }),
  }
}
