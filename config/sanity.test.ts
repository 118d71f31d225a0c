import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { runtime } from './runtime'
import { createSanityClient } from './sanity'
import { parseSettings } from './settings'

test('a hosted store whose answer trickles misses the deadline', async () => {
  const server = createServer((_, response) => {
    const timer = setInterval(() => response.write(' '), 10)
    response.on('close', () => clearInterval(timer))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const before = runtime.settings
  onTestFinished(() => {
    runtime.settings = before
    server.close().closeAllConnections()
  })
  const SANITY_API_HOST = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  runtime.settings = parseSettings({ SANITY_PROJECT_ID: 'local', SANITY_API_HOST })
  const client = createSanityClient('production').withConfig({ timeout: 500 })
  await expect(client.fetch('*')).rejects.toThrow('did not answer within 1.5 seconds')
})
