import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { afterAll, expect, test } from 'vitest'
import { DOWNLOAD_LIMITS, Downloader } from './download'

const asked: string[] = []
const server = createServer(({ url = '', headers }, response) => {
  asked.push(headers.host + url)
  const location = {
    '/moved': '/a.pdf',
    '/loop': '/loop',
    '/away': `http://localhost:${port}/a.pdf`,
  }[url]
  if (location) return void response.writeHead(302, { location }).end()
  if (url === '/stalls') return void response.write('a')
  if (url === '/page.pdf') response.setHeader('content-type', 'text/html')
  response.statusCode = url === '/gone' ? 404 : 200
  response.end(url === '/large' ? 'x'.repeat(2048) : 'file')
}).listen(0, '127.0.0.1')
await once(server, 'listening')
afterAll(() => void server.close().closeAllConnections())
const { port } = server.address() as AddressInfo

const downloader = (limits = {}) =>
  new Downloader([`127.0.0.1:${port}`], { ...DOWNLOAD_LIMITS, bytes: 1024, ...limits })
const at = (path: string) => new URL(`http://127.0.0.1:${port}${path}`)

test('a redirect within the site is followed', async () => {
  expect(String(await downloader().fetch(at('/moved')))).toBe('file')
})

test.each([
  ['/loop', 'more than 5 times'],
  ['/away', 'another site'],
  ['/large', 'larger than 1 KB'],
  ['/gone', 'answers 404'],
  ['/page.pdf', 'no file'],
])('%s is refused', async (path, reason) => {
  await expect(downloader().fetch(at(path))).rejects.toThrow(reason)
  expect(asked.filter((each) => each.startsWith('localhost'))).toEqual([])
})

test('a download has a time limit, and a silent host is given up', async () => {
  const hasty = downloader({ seconds: 0.05, silences: 1 })
  await expect(hasty.fetch(at('/stalls'))).rejects.toThrow('took more than')
  await expect(hasty.fetch(at('/a.pdf'))).rejects.toThrow('does not answer')
})
