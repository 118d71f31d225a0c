import { afterEach, beforeEach, expect, test } from 'vitest'
import { WebhookServer } from '@/tests/leads/webhook-server'
import type { Lead } from '@/model/lead'
import { postToWebhook } from './webhook'

let server: WebhookServer
beforeEach(async () => {
  server = await WebhookServer.start()
})
afterEach(() => server.stop())

const post = (url: string, timeout?: number) =>
  postToWebhook({ url }, { _id: 'lead.1' } as Lead, 'https://example.com', timeout)

test('a password in the address is sent as Basic authorization; no secret, no signature', async () => {
  await post(server.url.replace('//', '//me:p%40ss@'))
  expect(server.calls[0]?.headers.authorization).toBe(`Basic ${btoa('me:p@ss')}`)
  expect(server.calls[0]?.headers).not.toHaveProperty('x-signature-256')
})

test('a redirect is a failure, and is not followed', async () => {
  server.status = 307
  await expect(post(server.url)).rejects.toThrow('The webhook answered 307')
  expect(server.calls).toHaveLength(1)
})

test('a receiver that never answers is given up on', async () => {
  server.status = undefined
  await expect(post(server.url, 50)).rejects.toThrow('no answer in time')
})
