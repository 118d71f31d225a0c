import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { logError } from '@/config/log'
import { runtime } from '@/config/runtime'
import { LAKE_PATH } from '@/model/sanity'
import type { Settings } from '@/config/settings'
import { warmUpSearch } from '@/content/search/search'
import { watchContent } from '@/content/cache/watch'
import type { Lake } from '@/lake'
import { leadsClient } from '@/leads/client'
import { startDelivery } from '@/leads/delivery/channels'
import { startExpiry } from '@/leads/expiry'
import { claimDataDir, openLake } from './store/open-lake'
import { greeting } from './greeting'
import { listen } from './listen'
import { startNext, type NextApp } from './next-compat/next-app'
import { withSecurityHeaders } from './http/security-headers'
import { Admission } from './http/strangers/admission'
import { limitConnections } from './http/strangers/connections'
import { stopOnSignal } from './shutdown'
import { storeApi } from './store/api'
import { startUpkeep } from './jobs/all-jobs'
import { keepSocialImagesFresh } from './uploads/social-images'
import { startWorkflow } from './workflow/start'

/** Room for the longest address that @sanity/client sends, with cookies. */
const MAX_HEADER_BYTES = 32 * 1024
/** Longer than Caddy's two minutes, or a proxy may reuse a connection as we close it, and send a 502. */
const KEEP_ALIVE_MILLISECONDS = 125_000

interface ServeOptions {
  dev: boolean
  /** Runs on the embedded store before any page is served. */
  prepareStore: (lake: Lake) => Promise<void>
}

export async function serve(
  settings: Settings,
  { dev, prepareStore }: ServeOptions,
): Promise<void> {
  if (!settings.hosted) claimDataDir(settings)
  const lake = settings.hosted ? undefined : await openLake(settings)
  const api = lake && storeApi(lake, settings)

  // The port opens first, since the site reads its store through it. Requests for pages wait for Next.
  let openSite: (site: NextApp) => void = () => {}
  const opening = new Promise<NextApp>((resolve) => (openSite = resolve))
  let site: NextApp = {
    handleRequest: async (...given) => (await opening).handleRequest(...given),
    handleUpgrade: async (...given) => (await opening).handleUpgrade(...given),
  }
  const store = api && { ...api, handleRequest: withSecurityHeaders(api.handleRequest, settings) }
  const handlerOf = ({ url }: IncomingMessage): NextApp =>
    store && url?.startsWith(`${LAKE_PATH}/`) ? store : site

  const refreshSocialImages = lake && keepSocialImagesFresh(lake, settings.dataset)
  const route = (request: IncomingMessage, response: ServerResponse): void =>
    guarded(response, () => {
      const handler = handlerOf(request)
      if (handler === store && store.answerFromMemory(request, response)) return
      refreshSocialImages?.(request.url)
      return handler.handleRequest(request, response)
    })
  // In development, Next's error overlay posts to routes of its own.
  const takesBody = (request: IncomingMessage): boolean =>
    dev || handlerOf(request) === store || Boolean(request.url?.startsWith('/api/'))
  // A take-down may have fallen due while the server was off, so downloads wait as pages do.
  let isOpen = false
  const routeOnceOpen: typeof route = (...given) =>
    isOpen ? route(...given) : void opening.then(() => route(...given))
  const strangers = new Admission(routeOnceOpen, settings, takesBody)
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, (request, response) =>
    guarded(response, () =>
      handlerOf(request) === store && store?.isAuthenticated(request)
        ? route(request, response)
        : strangers.admit(request, response),
    ),
  )
  limitConnections(server, settings.trustProxy)
  server.keepAliveTimeout = KEEP_ALIVE_MILLISECONDS
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy())
    handlerOf(request).handleUpgrade(request, socket, head)
  })

  const ownUrl = await listen(server, settings)
  if (lake) {
    runtime.embedded = { apiHost: ownUrl + LAKE_PATH, token: lake.tokens.host }
    await prepareStore(lake)
  }
  const [nextApp, stopWatching, stopWorkflow] = await Promise.all([
    startNext(settings, dev),
    watchContent(),
    startWorkflow(settings),
  ])
  const stopDelivery = startDelivery(settings)
  stopOnSignal(server, {
    first: [
      stopWatching,
      stopDelivery,
      startExpiry(leadsClient()),
      stopWorkflow,
      lake && startUpkeep(lake, settings),
      api?.monitor.start(),
      api?.close,
    ],
    last: [() => lake?.close()],
  })
  site = nextApp
  isOpen = true
  openSite(nextApp)
  warmUpSearch()
  process.stdout.write(`${greeting(settings, lake && (await setupLink(lake)))}\n`)
}

/** A request that fails must not end the process. */
function guarded(response: ServerResponse, handle: () => Promise<void> | void): void {
  const fail = (error: unknown): void => {
    logError('request.failed', error)
    response.destroy()
  }
  try {
    handle()?.catch(fail)
  } catch (error) {
    fail(error)
  }
}

/** A link that cannot be stored, as on a full disk, must not keep the site from serving. */
async function setupLink({ users, links, database }: Lake): Promise<string | undefined> {
  if (users.list().length > 0) return undefined
  try {
    return await database.queueWrite(() => links.forSetup())
  } catch (error) {
    logError('setup-link.not-made', error)
    return undefined
  }
}
