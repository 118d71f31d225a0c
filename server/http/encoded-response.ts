import type { IncomingHttpHeaders, OutgoingHttpHeader, ServerResponse } from 'node:http'
import { promisify } from 'node:util'
import { brotliCompress, constants, gzip } from 'node:zlib'
import fresh from 'fresh'
import { LRUCache } from 'lru-cache'
import Negotiator from 'negotiator'
import type { BufferedResponse } from '../next-compat/capture'

type Encoding = 'br' | 'gzip' | 'identity'

/** Alternating names and values, the form that `writeHead` takes fastest. */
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

/** A response that can be sent many times. Each encoding is compressed once, on first use. */
export class EncodedResponse {
  private readonly encoded: Partial<Record<Encoding, Encoded | Promise<Encoded>>> = {}
  private readonly headers: HeaderList
  private readonly isCompressible: boolean

  constructor(private readonly buffered: BufferedResponse) {
    const { headers, body } = buffered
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

  send(requestHeaders: IncomingHttpHeaders, response: ServerResponse): Promise<void> | void {
    const { status, headers } = this.buffered
    // Given all the headers, `fresh` would never answer 304 to fetch(), which adds "no-cache".
    const condition = { 'if-none-match': requestHeaders['if-none-match'] }
    if (status === 200 && headers.etag && fresh(condition, headers)) {
      return void response.writeHead(304, this.headers).end()
    }
    const accepted = requestHeaders['accept-encoding']
    const encoding = this.isCompressible && accepted ? negotiated.memo(accepted) : 'identity'
    const write = (encoded: Encoded): void =>
      void response.writeHead(status, encoded.headers).end(encoded.body)
    const encoded = (this.encoded[encoding] ??= this.encode(encoding))
    return encoded instanceof Promise ? encoded.then(write) : write(encoded)
  }

  private async encode(encoding: Encoding): Promise<Encoded> {
    const body = await encoders[encoding](this.buffered.body)
    const headers = [...this.headers]
    if (this.buffered.status !== 204) headers.push('content-length', String(body.length))
    if (encoding !== 'identity') headers.push('content-encoding', encoding)
    return (this.encoded[encoding] = { headers, body })
  }
}

/** Parsing the header takes longer than the rest of a cache hit, and browsers send few variants. */
const negotiated = new LRUCache<string, Encoding>({
  max: 100,
  memoMethod(accepted) {
    const negotiator = new Negotiator({ headers: { 'accept-encoding': accepted } })
    // Browsers list gzip first, but Brotli is smaller.
    return (['br', 'gzip'] as const).find((each) => negotiator.encoding([each])) ?? 'identity'
  },
})
