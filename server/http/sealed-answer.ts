import type { IncomingMessage, OutgoingHttpHeader, ServerResponse } from 'node:http'
import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'
import type { Answer } from './capture'

type Encoding = 'br' | 'gzip' | 'identity'

/** Ready for `writeHead`: names and values in turn. */
type HeaderList = OutgoingHttpHeader[]

interface Encoded {
  headers: HeaderList
  body: Buffer
}

const COMPRESSIBLE = /^text\/|json|xml|javascript/
const SMALLEST_WORTH_COMPRESSING = 512
/** Above 6, Brotli takes many times as long to save a few percent, and a publish waits for it. */
const BROTLI_QUALITY = 6

const encoders: Record<Encoding, (body: Buffer) => Promise<Buffer>> = {
  br: (body) =>
    promisify(brotliCompress)(body, {
      params: {
        [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY,
        [constants.BROTLI_PARAM_SIZE_HINT]: body.length,
      },
    }),
  gzip: promisify(gzip),
  identity: async (body) => body,
}

/** An answer with its final headers. Each encoding of it is made once, when it is first asked for. */
export class SealedAnswer {
  private readonly encoded: Partial<Record<Encoding, Encoded | Promise<Encoded>>> = {}
  private readonly headers: HeaderList
  private readonly isCompressible: boolean

  constructor(private readonly answer: Answer) {
    const { headers, body } = answer
    this.isCompressible =
      body.length >= SMALLEST_WORTH_COMPRESSING &&
      COMPRESSIBLE.test(String(headers['content-type']))
    const varies = new Set(headers.vary?.toString().split(/,\s*/))
    if (this.isCompressible) varies.add('Accept-Encoding')
    const vary = [...varies].join(', ')
    this.headers = Object.entries({ ...headers, vary: vary || undefined }).flatMap(
      ([name, value]) => (value === undefined ? [] : [name, value]),
    )
  }

  send(wishes: Wishes, response: ServerResponse): Promise<void> | void {
    const { status, headers } = this.answer
    if (status === 200 && isKnown(headers.etag, wishes.ifNoneMatch)) {
      return void response.writeHead(304, this.headers).end()
    }
    const encoding = this.isCompressible ? preferredEncoding(wishes.acceptEncoding) : 'identity'
    const write = (encoded: Encoded): void =>
      void response.writeHead(status, encoded.headers).end(encoded.body)
    const encoded = (this.encoded[encoding] ??= this.encode(encoding))
    return encoded instanceof Promise ? encoded.then(write) : write(encoded)
  }

  private async encode(encoding: Encoding): Promise<Encoded> {
    const body = await encoders[encoding](this.answer.body)
    const headers = [...this.headers]
    if (this.answer.status !== 204) headers.push('content-length', String(body.length))
    if (encoding !== 'identity') headers.push('content-encoding', encoding)
    return (this.encoded[encoding] = { headers, body })
  }
}

/** What a browser asked about the form of the answer. */
export interface Wishes {
  acceptEncoding?: string
  ifNoneMatch?: string
}

export function wishesOf({ headers }: IncomingMessage): Wishes {
  return { acceptEncoding: headers['accept-encoding'], ifNoneMatch: headers['if-none-match'] }
}

function isKnown(etag: string | undefined, ifNoneMatch: string | undefined): boolean {
  return Boolean(etag && (ifNoneMatch === '*' || ifNoneMatch?.includes(etag.replace(/^W\//, ''))))
}

const ACCEPTS_BROTLI = /(^|,)\s*br\s*($|,|;(?!\s*q=0(\.0*)?\s*($|,)))/i
const ACCEPTS_GZIP = /(^|,)\s*gzip\s*($|,|;(?!\s*q=0(\.0*)?\s*($|,)))/i

function preferredEncoding(accepted = ''): Encoding {
  if (ACCEPTS_BROTLI.test(accepted)) return 'br'
  return ACCEPTS_GZIP.test(accepted) ? 'gzip' : 'identity'
}
