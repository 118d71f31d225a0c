// What one client does to the site while the `load` part measures what another visitor meets.
import { once } from 'node:events'
import { request, type ClientRequest, type OutgoingHttpHeaders } from 'node:http'
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import type { Site } from '../tests/support/site'

const POST_BYTES = 9_000_000
const HANG_UP_MILLISECONDS = 2000

export interface Target {
  site: Site
  /** The URL of a picture that a published page shows. */
  picture: string
  /** Differs each time that a load is repeated. */
  round: number
}

export const loads: Record<string, (target: Target) => Promise<unknown>> = {
  '200 unfinished POSTs of 9 MB': unfinishedPosts,
  '1,100 abandoned sizes of a picture': abandonedSizes,
  '40 wrong passwords': (target) => wrongPasswords(target, 40),
  '200 wrong passwords': (target) => wrongPasswords(target, 200),
  '200 search pages at once': searchPages,
  'the erasing of a lead': eraseLead,
}

async function unfinishedPosts(target: Target): Promise<void> {
  const bytes = Buffer.alloc(POST_BYTES)
  const posts: ClientRequest[] = []
  // This process also times the visitor, so it must not be held up by filling all their buffers.
  for (; posts.length < 200; await setImmediate()) {
    const post = open(target, target.site.url, 'POST', { 'Content-Length': POST_BYTES + 1 })
    post.write(bytes)
    posts.push(post)
  }
  await hangUpLater(posts, 5 * HANG_UP_MILLISECONDS)
}

async function abandonedSizes(target: Target): Promise<void> {
  const urlOf = (at: number): string => `${target.picture}?w=${1200 + at}&blur=${50 + target.round}`
  const requests: ClientRequest[] = []
  // This process also times the visitor, so it must not be held up by opening all of them.
  for (; requests.length < 1100; await setImmediate()) {
    requests.push(open(target, urlOf(requests.length)).end())
  }
  await hangUpLater(requests, HANG_UP_MILLISECONDS)
}

function wrongPasswords(target: Target, count: number): Promise<void> {
  const { site, round } = target
  const headers = { Origin: site.url, 'Content-Type': 'application/x-www-form-urlencoded' }
  const guesses = times(count, (at) =>
    open(target, `${site.url}/lake/auth/sign-in`, 'POST', headers).end(
      String(new URLSearchParams({ email: `guess-${round}-${at}@example.com`, password: 'wrong' })),
    ),
  )
  return expectSome(guesses, 401)
}

function searchPages(target: Target): Promise<void> {
  const urlOf = (at: number): string => `${target.site.url}/blog?q=phishing+${target.round}-${at}`
  const searches = times(200, (at) => open(target, urlOf(at)).end())
  return expectSome(searches, 200)
}

async function eraseLead({ site, round }: Target): Promise<void> {
  const client = await site.client({ dataset: 'leads' })
  const erasing = [{ delete: { id: `lead.copy-${round}`, purge: true } }]
  const { results } = await client.mutate(erasing, { returnDocuments: false })
  if (results.length === 0 || results.some((result) => 'unfinishedPurge' in result)) {
    throw new Error(`A lead was not erased: ${JSON.stringify(results)}`)
  }
}

/** Each round has a new IP address. Otherwise its guesses would be refused without being checked. */
function open(
  { round }: Target,
  url: string,
  method = 'GET',
  headers: OutgoingHttpHeaders = {},
): ClientRequest {
  const from = { 'X-Forwarded-For': `2001:db8:${round}::1` }
  return request(url, { method, headers: { ...from, ...headers } })
    .on('response', (response) => response.on('error', () => {}).resume())
    .on('error', () => {})
}

async function hangUpLater(requests: ClientRequest[], milliseconds: number): Promise<void> {
  await sleep(milliseconds)
  requests.forEach((each) => each.destroy())
}

/** Waits for every response. A load that the site never works on would measure nothing. */
async function expectSome(requests: ClientRequest[], status: number): Promise<void> {
  const responses = await Promise.all(requests.map((each) => once(each, 'response')))
  const statuses = new Set(responses.map(([response]) => response.statusCode))
  if (!statuses.has(status)) throw new Error(`Expected ${status}, but got ${[...statuses]}.`)
}

const times = <T>(length: number, make: (at: number) => T): T[] =>
  Array.from({ length }, (_, at) => make(at))
