import { createServer, type IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { CLIENT_ADDRESS_HEADER } from '@/config/headers'
import { runtime } from '@/config/runtime'
import type { Settings } from '@/config/settings'
import { startRecording } from '@/content/cache/reads'
import { clientAddress } from '../http/client-address'
import { hideInConsole, sendConsoleToLog } from './one-line-console'
import { packageRoot } from '@/config/package-root'
import type { RequestHandler } from './capture'
import { hideLeftPreview } from './left-preview'
import { withResponseCache } from '../http/response-cache'

export interface NextApp {
  handleRequest: RequestHandler
  handleUpgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void
}

/** Next trusts these headers as its own, so a client must not be able to send them. */
const INTERNAL_HEADER =
  /^(x-(middleware|invoke|now|prerender)-|x-nextjs-(data|switchyard)|x-next-|x-matched-path|next-resume|content-security-policy)/

export async function startNext(settings: Settings, dev: boolean): Promise<NextApp> {
  if (dev) hideInConsole((settings.hosted ?? runtime.embedded)?.token)
  else sendConsoleToLog()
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
    return startRecording(() => handle(request, response))
  }

  const handleWithCache = withResponseCache(handleRequest, settings, dev)

  return {
    handleRequest(request, response) {
      hideLeftPreview(request)
      return handleWithCache(request, response)
    },
    handleUpgrade(request, socket, head) {
      // Next uses a WebSocket only in development, for hot reloading.
      if (!dev || !sockets.emit('upgrade', request, socket, head)) socket.destroy()
    },
  }
}

/** Escapes a stray `%` in the path, so that Next shows the not-found page instead of a bare 400. */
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
