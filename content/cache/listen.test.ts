import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createClient } from '@sanity/client'
import { expect, onTestFinished, test } from 'vitest'
import { keepListening } from './listen'

// Left to itself, the client gives up on the first two, and repeats the others every second.
test.each([401, 402, 429, 503])('each answer of %i counts towards the back-off', async (status) => {
  let requests = 0
  const server = createServer((_, response) => {
    requests++
    response.writeHead(status).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  const client = createClient({
    apiHost: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    useProjectHostname: false,
    dataset: 'production',
    apiVersion: '2025-02-19',
    token: 'refused',
    useCdn: false,
  })
  const counted: number[][] = []
  const listener = keepListening(client, '*', {
    longestDelay: 1,
    onLost: (_, failures) => counted.push([failures, requests]),
  }).subscribe()
  onTestFinished(() => listener.unsubscribe())
  await expect
    .poll(() => counted.slice(0, 3))
    .toEqual([
      [1, 1],
      [2, 2],
      [3, 3],
    ])
})
