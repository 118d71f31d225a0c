import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { startPlainNext } from '../tests/support/plain-next'
import { filledSite, pathOf, sizes, untilIndexed } from './filled-site'
import { inTurns, median, ratio, type Finding } from './finding'
import { requestsPerSecond, send } from './requests'

const ROUNDS = 5
const SECONDS = 3

/** A cached article from our server, from the same build under `next start`, and from bare Node. */
export async function throughput(): Promise<Finding[]> {
  const path = `/blog/${pathOf(0)}`
  const site = await filledSite(sizes.usual)
  await untilIndexed(site)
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
  const bare = createServer((request, response) =>
    request.method === 'GET'
      ? response.writeHead(200, ownHeaders).end(body)
      : request.resume().on('end', () => response.writeHead(204).end()),
  )
  await once(bare.listen(0, '127.0.0.1'), 'listening')

  const servers = [site.url, next.url, `http://127.0.0.1:${(bare.address() as AddressInfo).port}`]
  const rates = await inTurns(servers, ROUNDS, (url) => requestsPerSecond(url + path, SECONDS))
  const counted = await inTurns([servers[0]!, servers[2]!], ROUNDS, (url) =>
    requestsPerSecond(url, SECONDS, [path], 'visit'),
  )
  bare.close()
  await Promise.all([next.stop(), site.remove()])

  const [ours = 0, plain = 0, floor = 0] = rates.map(median)
  return [
    ratio('Cached article against `next start`', [ours, plain], 'a second', { least: 10 }),
    ratio('Cached article against bare `node:http`', [ours, floor], 'a second', { least: 0.8 }),
    ratio('The same, with its count', counted.map(median), 'a second', { least: 0.8 }),
  ]
}
