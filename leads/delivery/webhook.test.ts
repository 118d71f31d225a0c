import { afterEach, beforeEach, expect, test } from 'vitest'
import { WebhookServer } from '@/tests/leads/webhook-server'
import type { Lead } from '@/model/leads/lead'
import { isRetiredConnector } from '@/config/chat-settings'
import { failingServices, noting } from '@/mail/last-failures'
import { post as postTo, postToWebhook } from './webhook'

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

test('a missed deadline shows in Status until a call works', async () => {
  const shown = () => failingServices().filter(({ problem }) => problem.includes('webhook'))
  server.status = undefined
  await expect(noting('webhook', post(server.url, 50))).rejects.toThrow()
  expect(shown()).toMatchObject([{ problem: expect.stringContaining('in time'), broken: true }])
  server.status = 200
  await noting('webhook', post(server.url))
  expect(shown()).toEqual([])
})

test('202 is no confirmation', async () => {
  expect(await post(server.url)).toBeUndefined()
  server.status = 202
  expect(await post(server.url)).toBe('unconfirmed')
})

test('a chat’s error is quoted, without the secret in its URL', async () => {
  Object.assign(server, { status: 410, text: 'channel_is_archived for a-long-secret\n' })
  const url = `${server.url}?sig=a-long-secret`
  await expect(postTo('Slack', url, new Headers(), '{}', { quotesErrors: true })).rejects.toThrow(
    /^Slack answered 410: channel_is_archived for …$/,
  )
})

test('the retired connectors of Teams are told from its workflows', () => {
  const hosts = ['firm.webhook.office.com', 'outlook.office.com', 'prod-1.uksouth.logic.azure.com']
  expect(hosts.map((host) => isRetiredConnector(`https://${host}/x`))).toEqual([true, true, false])
})
