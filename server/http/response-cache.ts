import { createHash } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { LRUCache } from 'lru-cache'
import type { Settings } from '@/config/settings'
import { currentGeneration } from '@/content/cache/generation'
import { capture, type BufferedResponse, type RequestHandler } from '../next-compat/capture'
import { EncodedResponse } from './encoded-response'
import { finalResponse, isDraftRequest } from './final-response'
import { clientOf } from './limits/clients'
import { Turns } from './limits/turns'

/** How long a response is reused before Next is asked again. */
const REUSE_MILLISECONDS = 1000
const MAX_ADDRESSES = 500
const MAX_BYTES = 24 * 1024 * 1024

/** Next does not see these headers, so that it always gives the whole body, uncompressed. */
const HIDDEN_FROM_NEXT = ['accept-encoding', 'if-none-match', 'if-modified-since', 'range']

interface Entry {
  fingerprint: string
  generation: number
  expiresAt: number
  /** Set while Next is being asked again. */
  refresh?: Promise<void>
}

/** Buffers each of Next's responses, adds our headers, compresses it, and caches it if it may. */
export function withResponseCache(
  next: RequestHandler,
  settings: Settings,
  dev = false,
): RequestHandler {
  const entries = new LRUCache<string, Entry>({ max: MAX_ADDRESSES })
  // Keyed by content, so that all unknown paths share one copy of the not-found page.
  const responses = new LRUCache<string, EncodedResponse>({ maxSize: MAX_BYTES })
  const turns = new Turns()

  const entryFor = (key: string | undefined): Entry | undefined =>
    key === undefined ? undefined : entries.get(key)

  const cached = (key: string | undefined): EncodedResponse | undefined => {
    const entry = entryFor(key)
    return entry?.generation === currentGeneration().number && performance.now() < entry.expiresAt
      ? responses.get(entry.fingerprint)
      : undefined
  }

  const store = (key: string, generation: number, final: BufferedResponse): EncodedResponse => {
    const fingerprint = fingerprintOf(final)
    entries.set(key, { fingerprint, generation, expiresAt: performance.now() + REUSE_MILLISECONDS })
    const known = responses.get(fingerprint)
    if (known) return known
    const etag = `W/"${fingerprint}"`
    const encoded = new EncodedResponse({ ...final, headers: { ...final.headers, etag } })
    // The size allows for the compressed bodies and the headers.
    responses.set(fingerprint, encoded, { size: Math.ceil(1.5 * final.body.length) + 4096 })
    return encoded
  }

  const askNext = async (
    request: IncomingMessage,
    response: ServerResponse,
    key: string | undefined,
  ): Promise<EncodedResponse | undefined> => {
    const generation = currentGeneration().number
    const { url, headers } = request
    request.headers = { ...headers }
    for (const name of HIDDEN_FROM_NEXT) delete request.headers[name]
    // The length and the policy depend on the body. Node still sends no body for a HEAD request.
    if (request.method === 'HEAD') request.method = 'GET'
    const captured = await capture(next, request, response)
    if (!captured) return undefined
    const final = await finalResponse({ url, headers }, captured, settings, dev)
    return key !== undefined && isCacheable(final)
      ? store(key, generation, final)
      : new EncodedResponse(final)
  }

  const serveMiss = async (
    request: IncomingMessage,
    response: ServerResponse,
    key: string | undefined,
  ): Promise<void> => {
    const { headers } = request
    const expired = entryFor(key)
    // One request refreshes a busy page, and the others wait for it.
    if (expired?.refresh) await expired.refresh
    // The page may also have been refreshed while this request waited for its turn.
    let encoded = cached(key)
    if (!encoded) {
      const asking = askNext(request, response, key)
      if (expired && !expired.refresh) {
        const done = (): void => (expired.refresh = undefined)
        expired.refresh = asking.then(done, done)
      }
      encoded = await asking
    }
    return encoded ? encoded.send(headers, response) : void response.destroy()
  }

  // A cache hit must allocate no Promise, because Next's async hooks make every Promise slow.
  return (request, response) => {
    const key = keyOf(request)
    const hit = cached(key)
    if (hit) return hit.send(request.headers, response)
    const client = clientOf(request, settings.trustProxy)
    return turns.run(client, response, () => serveMiss(request, response, key))
  }
}

/** The URL and the headers that Next varies by, or undefined if the request bypasses the cache. */
function keyOf(request: IncomingMessage): string | undefined {
  const { method, url = '', headers } = request
  if (method !== 'GET' && method !== 'HEAD') return undefined
  if (isDraftRequest(request) && !url.startsWith('/_next/static/')) return undefined
  if (headers.rsc === undefined) return url
  const { rsc, 'next-router-prefetch': prefetch, 'next-router-segment-prefetch': segment } = headers
  return [url, rsc, prefetch, segment, headers['next-router-state-tree'], headers['next-url']].join(
    '\n',
  )
}

function isCacheable({ status, headers }: BufferedResponse): boolean {
  return (
    (status === 200 || status === 404) &&
    !headers['set-cookie'] &&
    /^no-cache$|immutable/.test(String(headers['cache-control']))
  )
}

/** The headers count too, so that a browser never keeps an outdated policy with an unchanged body. */
function fingerprintOf({ status, headers, body }: BufferedResponse): string {
  const hash = createHash('sha256').update(JSON.stringify([status, headers]))
  return hash.update(body).digest('base64url').slice(0, 27)
}
