import { EventEmitter, once } from 'node:events'
import { get, type IncomingMessage, type ServerResponse } from 'node:http'
import sharp from 'sharp'
import { expect, onTestFinished, test } from 'vitest'
import { limits } from '../limits'
import { lakeForTest } from '../testing/test-lake'
import { UnsentDownloads } from './unsent-downloads'

test('a client who asks for a large picture again and again without reading it is refused, alone', async () => {
  const { client } = await lakeForTest()
  const noise = { type: 'gaussian', mean: 128, sigma: 60 } as const
  const create = { width: 2600, height: 2600, channels: 3, background: 'gray', noise } as const
  const { url } = await client.assets.upload('image', await sharp({ create }).jpeg().toBuffer())
  const ask = async (address: string) => {
    const asking = get(`${url}?fm=png`, { headers: { 'x-test-address': address } })
    onTestFinished(() => void asking.destroy())
    const [response] = (await once(asking, 'response')) as [IncomingMessage]
    return response.on('error', () => {})
  }
  const unread = await Promise.all(Array.from({ length: 8 }, () => ask('192.0.2.1')))
  const served = unread.filter(({ statusCode }) => statusCode === 200)
  const bytes = Number(served[0]?.headers['content-length'])
  expect(served).toHaveLength(Math.ceil(limits.unsentBytesPerClient / bytes))
  expect(new Set(unread.map(({ statusCode }) => statusCode))).toEqual(new Set([200, 429]))
  expect((await ask('192.0.2.2')).statusCode).toBe(200)

  unread.forEach((response) => response.destroy())
  await expect.poll(async () => (await ask('192.0.2.1')).statusCode).toBe(200)
})

test('once many clients have taken all the room, only small downloads are served', () => {
  const unsent = new UnsentDownloads()
  const hold = (client: string, bytes: number) => () =>
    unsent.hold(client, new EventEmitter() as ServerResponse, bytes)
  for (const client of 'abcd') hold(client, limits.unsentBytes / 4)()
  expect(hold('e', limits.unsentBytesWhenFull + 1)).toThrow('Too many downloads')
  expect(hold('e', limits.unsentBytesWhenFull)).not.toThrow()
})
