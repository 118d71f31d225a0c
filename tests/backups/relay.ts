import { once } from 'node:events'
import { createServer, request as send, type IncomingMessage } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'

/** `drop` never reaches the store. `cut` does, and loses the second half of its answer. */
type Fate = 'pass' | 'drop' | 'cut' | 'hang' | 'trickle' | [status: number, code: string]

/** Stands in front of the test's S3 server, as a bad network or a stricter store would. */
export async function startRelay(
  target: string,
  fateOf: (request: IncomingMessage, body: Buffer) => Fate,
) {
  const { origin, pathname } = new URL(target)
  const server = createServer(async (request, response) => {
    const body = await buffer(request)
    const fate = fateOf(request, body)
    if (fate === 'hang') return
    if (fate === 'drop') return response.destroy()
    if (fate === 'trickle') {
      const timer = setInterval(() => response.write(' '), 20)
      return response.on('close', () => clearInterval(timer))
    }
    if (Array.isArray(fate))
      return response.writeHead(fate[0]).end(`<Error><Code>${fate[1]}</Code></Error>`)
    // The Host header stays, since it is signed.
    const { method, headers, url } = request
    const [answer] = await once(send(origin + url, { method, headers }).end(body), 'response')
    const bytes = await buffer(answer)
    if (fate === 'cut' && bytes.length < 2) return response.destroy()
    response.writeHead(answer.statusCode, answer.headers)
    if (fate === 'pass') return response.end(bytes)
    response.write(bytes.subarray(0, bytes.length / 2), () => response.destroy())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${pathname}` }
}
