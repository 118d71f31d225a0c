import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { startPlainNext } from '../tests/support/plain-next'
import { filledSite, pathOf, sizes } from './filled-site'
import { inTurns, median, rounded, type Finding } from './finding'
import { requestsPerSecond, send } from './requests'

const ROUNDS = 3
const SECONDS = 4

/** A cached article from our server, from the same build under `next start`, and from bare Node. */
export async function throughput(): Promise<Finding[]> {
  const path = `/blog/${pathOf(0)}`
  const site = await filledSite(sizes.usual)
  const next = await startPlainNext('.', {
    SANITY_PROJECT_ID: 'local',
    SANITY_API_HOST: `${site.url}/lake`,
    SANITY_API_TOKEN: await site.token('viewer'),
    SANITY_DATASET: 'production',
  })
  await send(next.url + path)
  const { headers: fromNext } = await send(next.url + path)
  if (fromNext['x-nextjs-cache'] !== 'HIT' || !fromNext['content-encoding']) {
    throw new Error('Plain Next did not answer compressed from its cache.')
  }

  const { headers, body } = await send(site.url + path)
  const { date, connection, 'keep-alive': keepAlive, ...ownHeaders } = headers
  const bare = createServer((_, response) => response.writeHead(200, ownHeaders).end(body))
  await once(bare.listen(0, '127.0.0.1'), 'listening')

  const servers = [site.url, next.url, `http://127.0.0.1:${(bare.address() as AddressInfo).port}`]
  const rates = await inTurns(servers, ROUNDS, (url) => requestsPerSecond(url + path, SECONDS))
  bare.close()
  await Promise.all([next.stop(), site.remove()])

  const [ours = 0, plain = 0, floor = 0] = rates.map(median)
  const against = (name: string, theirs: number, least: number): Finding => ({
    measure: `Cached article against ${name}`,
    result: `${rounded(ours / theirs)} × (${rounded(ours)} and ${rounded(theirs)} a second)`,
    target: `at least ${least} ×`,
    holds: ours / theirs >= least,
  })
  return [against('`next start`', plain, 10), against('bare `node:http`', floor, 0.5)]
}
