import { createReadStream } from 'node:fs'
import { stat } from 'node:fs/promises'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import contentDisposition from 'content-disposition'
import { LRUCache } from 'lru-cache'
import { outputFormat, parseImageOptions } from '../../assets/image-options'
import { assetId, imageTypes, type AssetKind } from '../../assets/names'
import { RenditionCache } from '../../assets/rendition-cache'
import { PROJECT_ID } from '../../document'
import { LakeError } from '../../errors'
import type { Lake } from '../../lake'
import { limits } from '../../limits'
import { readDocument } from '../../store/documents'
import { layout } from '../../store/layout'
import type { RequestContext, Routes } from '../context'

/** Types that cannot hold script. Any other file is only ever a download. */
const HARMLESS_TYPE =
  /^(image\/(png|jpeg|gif|webp|avif)|(audio|video)\/(mp4|mpeg|ogg|webm)|text\/(plain|csv)|application\/pdf)$/

type HeaderValues = Record<string, string>

interface Download {
  file: string
  size: number
  /** The name that the file was uploaded with. */
  name: string
  mimeType: string
}

/** The URLs are those of Sanity's CDN. As there, they are public but hold a hash of the file. */
export function addDownloadRoutes(routes: Routes, lake: Lake): void {
  const cacheDirectory = join(lake.options.directory, layout.cache, 'images')
  const renditions = new RenditionCache(cacheDirectory, limits.imageCacheBytes)
  const holdsPrivateData = new LRUCache<string, boolean>({
    max: 10_000,
    ignoreFetchAbort: true,
    fetchMethod: (file) => lake.images.run('holdsPrivateData', file),
  })

  const find = async (c: RequestContext, kind: AssetKind): Promise<Download> => {
    const { dataset = '', fileName = '' } = c.req.param()
    const id = assetId(kind, fileName)
    const asset = id && readDocument(lake.database, dataset, id)
    const file = lake.files.pathOf(dataset, fileName)
    const stats = asset && (await stat(file).catch(() => undefined))
    if (!asset || !stats) throw new LakeError(404, `The ${kind} was not found`)
    const { originalFilename = fileName, mimeType } = asset
    return { file, size: stats.size, name: String(originalFilename), mimeType: String(mimeType) }
  }

  routes.get(`/images/${PROJECT_ID}/:dataset/:fileName/:vanityName?`, async (c) => {
    const image = await find(c, 'image')
    const { dataset, fileName } = c.req.param()
    const { dl, dlRaw } = c.req.query()
    const extension = fileName.replace(/.*\./, '')
    const ownType = imageTypes[extension] ?? ''
    if (dlRaw !== undefined) {
      c.var.caller.requireIn(dataset)
      return sendFile(c, image, headersFor(ownType, dlRaw || image.name, false))
    }
    const download = dl === '' ? image.name : dl
    const options = parseImageOptions(c.req.query())
    const untouched = Object.keys(options).length === 0
    if (untouched && (extension === 'svg' || !(await holdsPrivateData.forceFetch(image.file)))) {
      return sendFile(c, image, headersFor(ownType, download))
    }
    const format = outputFormat(extension, options, c.req.header('Accept'))
    const bytes = await renditions.get(JSON.stringify([fileName, format, options]), () =>
      lake.images.run('renderImage', image.file, untouched ? { q: 92 } : options, format),
    )
    const headers = headersFor(imageTypes[format] ?? '', download)
    if (options.auto) headers.Vary = 'Accept'
    return c.body(new Uint8Array(bytes), 200, headers)
  })

  routes.get(`/files/${PROJECT_ID}/:dataset/:fileName/:vanityName?`, async (c) => {
    const file = await find(c, 'file')
    const harmless = HARMLESS_TYPE.test(file.mimeType)
    const asked = c.req.query('dl')
    const download = harmless && asked === undefined ? undefined : asked || file.name
    const type = harmless ? file.mimeType : 'application/octet-stream'
    return sendFile(c, file, headersFor(type, download))
  })
}

function headersFor(type: string, downloadAs?: string, shared = true): HeaderValues {
  return {
    'Content-Type': type,
    'Cache-Control': shared ? 'public, max-age=31536000, immutable' : 'no-store',
    // Opened as a page, an SVG gets an origin of its own and can neither run nor load anything.
    'Content-Security-Policy':
      "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    ...(downloadAs && { 'Content-Disposition': contentDisposition(downloadAs.toWellFormed()) }),
  }
}

function sendFile(c: RequestContext, { file, size }: Download, headers: HeaderValues): Response {
  const sized = { ...headers, 'Content-Length': String(size) }
  if (c.req.method === 'HEAD') return c.body(null, 200, sized)
  return c.body(Readable.toWeb(createReadStream(file)) as ReadableStream, 200, sized)
}
