// The few calls of S3's API that backups need. aws4fetch signs them, and retries on a 5xx.
// Amazon's own SDK is 22 MB, and ends its support of Node 20.
import { Readable } from 'node:stream'
import type { ReadableStream } from 'node:stream/web'
import { AwsClient } from 'aws4fetch'
import { DomUtils, parseDocument } from 'htmlparser2'
import type { BucketSettings } from '@/config/backup-settings'
import { describeCause } from '@/config/log'

/** S3 takes 10,000 parts, so an object can have 167 GB. Cloudflare wants them equal in size. */
const PART_BYTES = 16 * 1024 ** 2
const ANSWER_MILLISECONDS = 20_000

type Query = Record<string, string>
type Xml = ReturnType<typeof parseDocument>['children'][number]

/** The objects under one prefix of a bucket. */
export class S3Folder {
  private readonly client: AwsClient
  private readonly bucketUrl: string
  private readonly prefix: string

  constructor(private readonly settings: BucketSettings) {
    const { url, accessKeyId, secretAccessKey, region } = settings
    const { origin, pathname } = new URL(url)
    const [, bucket, ...path] = pathname.split('/')
    this.bucketUrl = `${origin}/${bucket}`
    this.prefix = path.map((part) => `${decodeURIComponent(part)}/`).join('')
    this.client = new AwsClient({ accessKeyId, secretAccessKey, region, service: 's3', retries: 3 })
  }

  async list(after: Query = {}): Promise<string[]> {
    const query = { 'list-type': '2', prefix: this.prefix, delimiter: '/', ...after }
    const page = await this.readListing(query, 'ListBucketResult')
    const names = elements(page, 'Contents').map((each) => this.nameOf(each))
    const next = textOf(page, 'NextContinuationToken')
    return next ? [...names, ...(await this.list({ 'continuation-token': next }))] : names
  }

  async read(name: string): Promise<AsyncIterable<Uint8Array>> {
    const { body } = await this.send('GET', this.urlOf(name))
    return (async function* () {
      try {
        if (body) yield* Readable.fromWeb(body as ReadableStream)
      } catch (error) {
        throw new Error(`the download broke off (${describeCause(error)})`)
      }
    })()
  }

  /** Uploads in parts, so that one part is all that is held in memory. It appears whole or not at all. */
  async write(name: string, chunks: AsyncIterable<Uint8Array>): Promise<void> {
    const started = await this.send('POST', this.urlOf(name, { uploads: '' }))
    const upload = { uploadId: textOf(await xmlOf(started), 'UploadId') }
    try {
      const parts: string[] = []
      for await (const body of inParts(chunks)) {
        const partNumber = String(parts.length + 1)
        const sent = await this.send('PUT', this.urlOf(name, { partNumber, ...upload }), { body })
        await sent.body?.cancel()
        const tag = sent.headers.get('ETag')
        parts.push(`<Part><PartNumber>${partNumber}</PartNumber><ETag>${tag}</ETag></Part>`)
      }
      const body = `<CompleteMultipartUpload>${parts.join('')}</CompleteMultipartUpload>`
      // This call can fail after it has answered 200.
      const outcome = await xmlOf(await this.send('POST', this.urlOf(name, upload), { body }))
      if (textOf(outcome, 'Code')) throw refusal(outcome, 200)
    } catch (error) {
      await this.remove(name, upload).catch(() => {})
      throw error
    }
  }

  async remove(name: string, query?: Query): Promise<void> {
    const signal = AbortSignal.timeout(ANSWER_MILLISECONDS)
    await this.send('DELETE', this.urlOf(name, query), { signal })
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

  private nameOf(entry: Xml): string {
    return textOf(entry, 'Key').slice(this.prefix.length)
  }

  private urlOf(name: string, query?: Query): string {
    return withQuery(`${this.settings.url}/${name}`, query)
  }

  private async readListing(query: Query, root: string): Promise<Xml> {
    const signal = AbortSignal.timeout(ANSWER_MILLISECONDS)
    const xml = await xmlOf(await this.send('GET', withQuery(this.bucketUrl, query), { signal }))
    if (elements(xml, root).length > 0) return xml
    throw new Error('what answers there is not an S3 store')
  }

  private async send(method: string, url: string, init?: RequestInit): Promise<Response> {
    const response = await this.client
      .fetch(url, { ...init, method, redirect: 'manual' })
      .catch((error) => {
        throw new Error(`the store could not be reached (${describeCause(error)})`)
      })
    if (response.ok) return response
    throw refusal(await xmlOf(response), response.status)
  }
}

function refusal(xml: Xml, status: number): Error {
  const said = [textOf(xml, 'Code') || `HTTP ${status}`, textOf(xml, 'Message')].filter(Boolean)
  return new Error(`the store refused (${said.join(': ')})`)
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

async function xmlOf(response: Response): Promise<Xml> {
  return parseDocument(await response.text(), { xmlMode: true })
}

function elements(xml: Xml, name: string): Xml[] {
  return DomUtils.getElementsByTagName(name, xml)
}

function textOf(xml: Xml, name: string): string {
  return DomUtils.textContent(elements(xml, name).slice(0, 1))
}
