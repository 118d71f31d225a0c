import { once } from 'node:events'
import { request } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { Site } from '../support/site'

const body = JSON.stringify({
  name: 'Jane',
  email: 'jane@example.com',
  message: 'Just in time',
  antispam: 'no-spam',
})

test('SIGTERM lets a message that is being sent be stored, ends open listeners, and exits with 0', async () => {
  const site = await Site.start()
  onTestFinished(() => site.remove())
  const headers = { Authorization: `Bearer ${await site.token()}` }
  const listener = await site.fetch('/lake/v1/data/listen/production?query=*', { headers })

  const sending = request(`${site.url}/api/contact`, {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json',
      'Content-Length': body.length,
      Expect: '100-continue',
    },
  })
  await once(sending, 'continue')
  const stopped = site.stop()
  expect(await listener.text()).toContain('welcome')
  const [answer] = await once(sending.end(body), 'response')
  expect(answer.resume().statusCode).toBe(200)
  await stopped
  expect(site.process!.exitCode).toBe(0)

  await site.start()
  expect(
    await (await site.client({ dataset: 'leads' })).fetch('*[_type == "lead"].message'),
  ).toEqual(['Just in time'])
})

test('the site keeps serving, and still stops, after the reader of its log has gone', async () => {
  const site = await Site.start()
  onTestFinished(() => site.remove())
  site.process!.stdout!.destroy()
  const headers = { 'Content-Type': 'application/json' }
  for (let sent = 0; sent < 2; sent++) {
    expect((await site.fetch('/api/contact', { method: 'POST', headers, body })).status).toBe(200)
  }
  await site.stop()
  expect(site.process!.exitCode).toBe(0)
})
