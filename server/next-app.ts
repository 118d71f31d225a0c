import { createServer, type IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { CLIENT_ADDRESS_HEADER } from '@/config/headers'
import type { Settings } from '@/config/settings'
import { clientAddress } from './http/client-address'
import { sendConsoleToLog } from './one-line-console'
import { packageRoot } from '@/config/package-root'
import type { RequestHandler } from './http/capture'
import { sealPages } from './http/sealed-pages'

export interface NextApp {
  handleRequest: RequestHandler
  handleUpgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void
}

/** Next's parts steer each other by these headers, so none may come from outside. */
const INTERNAL_HEADER =
  /^(x-(middleware|invoke|now|prerender)-|x-nextjs-(data|switchyard)|x-next-|x-matched-path|next-resume|content-security-policy)/

export async function startNext(settings: Settings, dev: boolean): Promise<NextApp> {
  if (!dev) sendConsoleToLog()
  const { default: next } = await import('next')
  // Next takes over every WebSocket of the server that it is given, so it gets one of its own.
  const sockets = createServer()
  // With any other host name, Next treats the proxy's rewrites as external.
  const app = next({
    dev,
    dir: packageRoot,
    hostname: 'localhost',
    port: settings.port,
    httpServer: sockets,
  })
  await app.prepare()
  const handle = app.getRequestHandler()

  const handleRequest: RequestHandler = (request, response) => {
    for (const name of Object.keys(request.headers)) {
      if (INTERNAL_HEADER.test(name)) delete request.headers[name]
    }
    request.headers[CLIENT_ADDRESS_HEADER] = clientAddress(request, settings.trustProxy)
    request.url = decodable(request.url ?? '/')
    return handle(request, response)
  }

  return {
    // The development server streams, and runs scripts that no strict policy would allow.
    handleRequest: dev ? handleRequest : sealPages(handleRequest, settings),
    handleUpgrade(request, socket, head) {
      // Only the development server has a socket, for reloading.
      if (!dev || !sockets.emit('upgrade', request, socket, head)) socket.destroy()
    },
  }
}

/** Next refuses a path with a stray `%`. To a visitor it is one more page that does not exist. */
function decodable(url: string): string {
  return url.replace(/^[^?]*%[^?]*/, (path) => {
    try {
      decodeURIComponent(path)
      return path
    } catch {
      return path.replaceAll('%', '%25')
    }
  })
}
