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

interface Download {
  file: string
  size: number
  fileName: string
  originalFilename: string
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
    return {
      file,
      size: stats.size,
      fileName,
      originalFilename: String(originalFilename),
      mimeType: String(mimeType),
    }
  }

  routes.get(`/images/${PROJECT_ID}/:dataset/:fileName/:vanityName?`, async (c) => {
    const image = await find(c, 'image')
    const extension = image.fileName.replace(/.*\./, '')
    const ownType = imageTypes[extension] ?? ''
    if (c.req.query('dlRaw') !== undefined) {
      c.var.caller.requireIn(c.req.param('dataset'))
      return sendFile(
        c,
        image,
        headersFor(ownType, c.req.query('dlRaw') || image.originalFilename, false),
      )
    }
    const download = c.req.query('dl') === '' ? image.originalFilename : c.req.query('dl')
    const options = parseImageOptions(c.req.query())
    const untouched = Object.keys(options).length === 0
    if (untouched && (extension === 'svg' || !(await holdsPrivateData.forceFetch(image.file)))) {
      return sendFile(c, image, headersFor(ownType, download))
    }
    const format = outputFormat(extension, options, c.req.header('Accept'))
    const bytes = await renditions.get(JSON.stringify([image.fileName, format, options]), () =>
      lake.images.run('renderImage', image.file, untouched ? { q: 92 } : options, format),
    )
    const headers = headersFor(imageTypes[format] ?? '', download)
    return c.body(
      new Uint8Array(bytes),
      200,
      options.auto ? { ...headers, Vary: 'Accept' } : headers,
    )
  })

  routes.get(`/files/${PROJECT_ID}/:dataset/:fileName/:vanityName?`, async (c) => {
    const file = await find(c, 'file')
    const harmless = HARMLESS_TYPE.test(file.mimeType)
    const asked = c.req.query('dl')
    const download = harmless && asked === undefined ? undefined : asked || file.originalFilename
    return sendFile(
      c,
      file,
      headersFor(harmless ? file.mimeType : 'application/octet-stream', download),
    )
  })
}

function headersFor(type: string, downloadAs?: string, shared = true): Record<string, string> {
  return {
    'Content-Type': type,
    'Cache-Control': shared ? 'public, max-age=31536000, immutable' : 'no-store',
    // Opened as a page, an SVG gets an origin of its own and can neither run nor load anything.
    'Content-Security-Policy':
      "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
    ...(downloadAs && { 'Content-Disposition': contentDisposition(downloadAs.toWellFormed()) }),
  }
}

function sendFile(
  c: RequestContext,
  { file, size }: Download,
  headers: Record<string, string>,
): Response {
  const sized = { ...headers, 'Content-Length': String(size) }
  if (c.req.method === 'HEAD') return c.body(null, 200, sized)
  return c.body(Readable.toWeb(createReadStream(file)) as ReadableStream, 200, sized)
}
