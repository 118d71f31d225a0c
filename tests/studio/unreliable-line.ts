import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'
import { onTestFinished } from 'vitest'

/** A TCP proxy between the browser and the site, which a test can stall or cut. */
export async function startLine(port: number) {
  const open = new Set<Socket>()
  let state: 'up' | 'stalled' | 'one-way' | 'down' = 'up'
  let delayed: (() => void)[] = []
  const pass = (send: () => void) => (state === 'stalled' ? delayed.push(send) : send())

  const server = createServer((browser) => {
    if (state === 'down') return void browser.destroy()
    const site = connect(port, '127.0.0.1')
    browser.on('data', (bytes) => {
      if (line.turnsOneWayAt?.test(String(bytes))) state = 'one-way'
      pass(() => site.write(bytes))
    })
    site.on('data', (bytes) => state !== 'one-way' && pass(() => browser.write(bytes)))
    site.on('close', () => pass(() => browser.end()))
    browser.on('close', () => pass(() => site.end()))
    for (const end of [browser, site]) open.add(end.on('error', () => {}))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const line = {
    url: `http://localhost:${(server.address() as AddressInfo).port}`,
    /** From the first request that matches, the site's answers are dropped. */
    turnsOneWayAt: undefined as RegExp | undefined,
    /** Nothing gets through, and neither end is told. */
    stall() {
      state = 'stalled'
    },
    cut() {
      line.turnsOneWayAt = undefined
      state = 'down'
      delayed = []
      open.forEach((end) => end.destroy())
    },
    /** After a stall, everything arrives late. */
    restore() {
      state = 'up'
      delayed.splice(0).forEach((send) => send())
    },
  }
  onTestFinished(() => {
    line.cut()
    server.close()
  })
  return line
}
