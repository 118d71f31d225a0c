// The few calls of S3's API that backups need. Amazon's own SDK is 22 MB, and ends its support of
// Node 20.
import { DomUtils, parseDocument } from 'htmlparser2'
import type { BucketSettings } from '@/config/backup-settings'
import { sendToS3, S3_DEADLINES, type S3Request, type S3Response } from './s3-request'

/** S3 takes 10,000 parts, so an object can have 167 GB. Cloudflare wants them equal in size. */
const PART_BYTES = 16 * 1024 ** 2
const RANGE_BYTES = 8 * 1024 ** 2

type Query = Record<string, string>
type Xml = ReturnType<typeof parseDocument>['children'][number]

/** In a bucket with versioning, deleting an object only puts a marker over its versions. */
export interface Version {
  name: string
  versionId: string
  isMarker: boolean
}

export class S3Refusal extends Error {
  readonly code: string
  readonly status: number

  constructor(response: S3Response) {
    const xml = xmlOf(response)
    const code = textOf(xml, 'Code') || `HTTP ${response.status}`
    super(`the store refused (${[code, textOf(xml, 'Message')].filter(Boolean).join(': ')})`)
    this.code = code
    this.status = response.status
  }
}

/** The objects under one prefix of a bucket. */
export class S3Folder {
  private readonly bucket: string
  private readonly bucketUrl: string
  private readonly prefix: string

  constructor(
    private readonly settings: BucketSettings,
    private readonly deadlines = S3_DEADLINES,
  ) {
    const { origin, pathname } = new URL(settings.url)
    const [, bucket = '', ...path] = pathname.split('/')
    this.bucket = bucket
    this.bucketUrl = `${origin}/${bucket}`
    this.prefix = path.map((part) => `${decodeURIComponent(part)}/`).join('')
  }

  async list(after: Query = {}): Promise<string[]> {
    const query = { 'list-type': '2', prefix: this.prefix, delimiter: '/', ...after }
    const page = await this.readListing(query, 'ListBucketResult')
    const names = elements(page, 'Contents').map((each) => this.nameOf(each))
    const next = textOf(page, 'NextContinuationToken')
    return next ? [...names, ...(await this.list({ 'continuation-token': next }))] : names
  }

  async versions(after: Query = {}): Promise<Version[]> {
    const query = { versions: '', prefix: this.prefix, ...after }
    const page = await this.readListing(query, 'ListVersionsResult')
    const versions = ['Version', 'DeleteMarker'].flatMap((tag) =>
      elements(page, tag).map((each) => ({
        name: this.nameOf(each),
        versionId: textOf(each, 'VersionId'),
        isMarker: tag === 'DeleteMarker',
      })),
    )
    if (textOf(page, 'IsTruncated') !== 'true') return versions
    const next = {
      'key-marker': textOf(page, 'NextKeyMarker'),
      'version-id-marker': textOf(page, 'NextVersionIdMarker'),
    }
    return [...versions, ...(await this.versions({ ...after, ...next }))]
  }

  /** When Object Lock lets go of a version. Undefined without a lock, or if the key may not ask. */
  async lockedUntil({ name, versionId }: Version): Promise<Date | undefined> {
    const url = this.urlOf(name, { retention: '', versionId })
    const response = await sendToS3(this.settings, { method: 'GET', url }, this.deadlines)
    const until = new Date(textOf(xmlOf(response), 'RetainUntilDate'))
    return until > new Date() ? until : undefined
  }

  /** Downloads in ranges, so that a lost connection costs only one of them. */
  async read(name: string): Promise<AsyncIterable<Uint8Array>> {
    const url = this.urlOf(name)
    const range = (first: number, last: number, kind?: 'transfer'): Promise<S3Response> =>
      this.send({ method: 'GET', url, headers: { Range: `bytes=${first}-${last}` }, kind })
    const { headers, body } = await range(0, 0)
    const size = Number(headers['content-range']?.split('/')[1] ?? body.length)
    return (async function* () {
      yield body
      for (let at = body.length; at < size; at += RANGE_BYTES)
        yield (await range(at, Math.min(at + RANGE_BYTES, size) - 1, 'transfer')).body
    })()
  }

  /** Uploads in parts, so that one part is all that is held in memory. It appears whole or not at all. */
  async write(name: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
    const started = await this.send({ method: 'POST', url: this.urlOf(name, { uploads: '' }) })
    const upload = { uploadId: textOf(xmlOf(started), 'UploadId') }
    try {
      const parts: string[] = []
      for await (const body of inParts(chunks)) {
        const partNumber = String(parts.length + 1)
        const url = this.urlOf(name, { partNumber, ...upload })
        const { etag } = (await this.send({ method: 'PUT', url, body, kind: 'transfer' })).headers
        parts.push(`<Part><PartNumber>${partNumber}</PartNumber><ETag>${etag}</ETag></Part>`)
      }
      await this.complete(name, upload, parts)
    } catch (error) {
      await this.remove(name, upload).catch(() => {})
      throw error
    }
  }

  /** Resolves to whether the store has only hidden the object, and keeps its version. */
  async remove(name: string, query?: Query): Promise<boolean> {
    const { headers } = await this.send({ method: 'DELETE', url: this.urlOf(name, query) })
    return headers['x-amz-delete-marker'] === 'true'
  }

  /** A killed process leaves the parts of its upload, which no listing shows but a store charges for. */
  async abortUploads(isOurs: (name: string) => boolean): Promise<void> {
    const query = { uploads: '', prefix: this.prefix }
    for (const each of elements(
      await this.readListing(query, 'ListMultipartUploadsResult'),
      'Upload',
    )) {
      const name = this.nameOf(each)
      if (isOurs(name)) await this.remove(name, { uploadId: textOf(each, 'UploadId') })
    }
  }

  private async complete(name: string, upload: Query, parts: string[]): Promise<void> {
    const body = Buffer.from(`<CompleteMultipartUpload>${parts.join('')}</CompleteMultipartUpload>`)
    const url = this.urlOf(name, upload)
    try {
      const response = await this.send({ method: 'POST', url, body, kind: 'assembly' })
      // This call can fail after it has answered 200.
      if (textOf(xmlOf(response), 'Code')) throw new S3Refusal(response)
    } catch (error) {
      // If only the answer to an earlier attempt was lost, the upload is gone and the object is there.
      const isGone = error instanceof S3Refusal && error.code === 'NoSuchUpload'
      if (!isGone || !(await this.list()).includes(name)) throw error
    }
  }

  private nameOf(entry: Xml): string {
    return textOf(entry, 'Key').slice(this.prefix.length)
  }

  private urlOf(name: string, query?: Query): string {
    return withQuery(`${this.settings.url}/${name}`, query)
  }

  private async readListing(query: Query, root: string): Promise<Xml> {
    const url = withQuery(this.bucketUrl, query)
    const response = await sendToS3(this.settings, { method: 'GET', url }, this.deadlines)
    const xml = xmlOf(response)
    // If the host name already contains a bucket, the store reads the path as an object's name, or
    // lists the wrong bucket.
    const listed = textOf(xml, 'Name') || this.bucket
    if (textOf(xml, 'Code') === 'NoSuchKey' || listed.toLowerCase() !== this.bucket.toLowerCase()) {
      throw new Error(
        'BACKUP_S3_URL names the bucket in its host. Name it after the host instead, as in https://host/bucket/prefix',
      )
    }
    if (response.status >= 300) throw new S3Refusal(response)
    if (elements(xml, root).length > 0) return xml
    throw new Error('what answers there is not an S3 store')
  }

  private async send(request: S3Request): Promise<S3Response> {
    const response = await sendToS3(this.settings, request, this.deadlines)
    if (response.status >= 300) throw new S3Refusal(response)
    return response
  }
}

function withQuery(url: string, query: Query = {}): string {
  // S3 signs a space as %20, and stores differ on what a plus means.
  const search = String(new URLSearchParams(query)).replaceAll('+', '%20')
  return search ? `${url}?${search}` : url
}

async function* inParts(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array<ArrayBuffer>> {
  const part = new Uint8Array(PART_BYTES)
  let filled = 0
  for await (let chunk of chunks) {
    while (chunk.length > 0) {
      if (filled === PART_BYTES) {
        yield part
        filled = 0
      }
      const piece = chunk.subarray(0, PART_BYTES - filled)
      part.set(piece, filled)
      filled += piece.length
      chunk = chunk.subarray(piece.length)
    }
  }
  yield part.subarray(0, filled)
}

function xmlOf({ body }: S3Response): Xml {
  return parseDocument(String(body), { xmlMode: true })
}

function elements(xml: Xml, name: string): Xml[] {
  return DomUtils.getElementsByTagName(name, xml)
}

function textOf(xml: Xml, name: string): string {
  return DomUtils.textContent(elements(xml, name).slice(0, 1))
}
