import { createHash } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { LRUCache } from 'lru-cache'
import type { Settings } from '@/config/settings'
import { currentGeneration } from '@/content/generation'
import { capture, type Answer, type RequestHandler } from './capture'
import { withOwnErrorPage } from './error-page'
import { SealedAnswer, wishesOf } from './sealed-answer'
import { isDraftRequest, secured } from './secured'

/** How long an answer is reused before Next is asked again. */
const REUSE_MILLISECONDS = 1000
const MAX_ADDRESSES = 500
const MAX_BYTES = 24 * 1024 * 1024

/** We answer these ourselves, so Next must always give the whole, plain body. */
const WITHHELD_FROM_NEXT = ['accept-encoding', 'if-none-match', 'if-modified-since', 'range']

interface Recent {
  fingerprint: string
  generation: number
  until: number
  /** Set while Next is being asked again. */
  renewal?: Promise<void>
}

/** Stands before Next: adds the policy, compresses, and repeats a cacheable answer without it. */
export function sealPages(next: RequestHandler, settings: Settings): RequestHandler {
  const recent = new LRUCache<string, Recent>({ max: MAX_ADDRESSES })
  // By content, so that any number of unknown paths share the one page that answers them.
  const sealed = new LRUCache<string, SealedAnswer>({ maxSize: MAX_BYTES })

  const sealOnce = (answer: Answer, fingerprint: string): SealedAnswer => {
    const known = sealed.get(fingerprint)
    if (known) return known
    const etag = `W/"${fingerprint}"`
    const fresh = new SealedAnswer({ ...answer, headers: { ...answer.headers, etag } })
    // With room for its compressed forms and headers.
    sealed.set(fingerprint, fresh, { size: Math.ceil(1.5 * answer.body.length) + 4096 })
    return fresh
  }

  const ask = async (
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<Answer | undefined> => {
    const reach = { url: request.url, headers: request.headers }
    for (const name of WITHHELD_FROM_NEXT) delete request.headers[name]
    // The length and the policy depend on the body. Node leaves it out of the answer.
    if (request.method === 'HEAD') request.method = 'GET'
    const given = await capture(next, request, response)
    return given && secured(reach, withOwnErrorPage(given), settings)
  }

  const renew = async (
    request: IncomingMessage,
    response: ServerResponse,
    key: string | undefined,
  ): Promise<SealedAnswer | undefined> => {
    const generation = currentGeneration().number
    const answer = await ask(request, response)
    if (!answer) return undefined
    if (key === undefined || !isCacheable(answer)) return new SealedAnswer(answer)
    const fingerprint = fingerprintOf(answer)
    recent.set(key, { fingerprint, generation, until: performance.now() + REUSE_MILLISECONDS })
    return sealOnce(answer, fingerprint)
  }

  const lastAnswer = (key: string | undefined): Recent | undefined =>
    key === undefined ? undefined : recent.get(key)

  const current = (last: Recent | undefined): SealedAnswer | undefined =>
    last?.generation === currentGeneration().number && performance.now() < last.until
      ? sealed.get(last.fingerprint)
      : undefined

  const answerAnew = async (
    request: IncomingMessage,
    response: ServerResponse,
    key: string | undefined,
  ): Promise<void> => {
    const wishes = wishesOf(request)
    const last = lastAnswer(key)
    // A busy page is renewed by one request, while the others wait for it.
    let answer = last?.renewal && (await last.renewal.then(() => current(lastAnswer(key))))
    if (!answer) {
      const renewal = renew(request, response, key)
      if (last && !last.renewal) {
        const done = (): void => (last.renewal = undefined)
        last.renewal = renewal.then(done, done)
      }
      answer = await renewal
    }
    return answer ? answer.send(wishes, response) : void response.destroy()
  }

  // A repeat makes no promise: Next's async hooks make each one costly.
  return (request, response) => {
    const key = keyOf(request)
    const ready = current(lastAnswer(key))
    return ready ? ready.send(wishesOf(request), response) : answerAnew(request, response, key)
  }
}

/** Undefined if the answer is for this request alone. The headers are those that Next varies by. */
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

function isCacheable({ status, headers }: Answer): boolean {
  return (
    (status === 200 || status === 404) &&
    !headers['set-cookie'] &&
    /^no-cache$|immutable/.test(String(headers['cache-control']))
  )
}

/** Of the headers too: a browser that keeps the body must not keep an outdated policy with it. */
function fingerprintOf({ status, headers, body }: Answer): string {
  const hash = createHash('sha256').update(JSON.stringify([status, headers]))
  return hash.update(body).digest('base64url').slice(0, 27)
}
