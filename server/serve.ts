import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { logError } from '@/config/log'
import { runtime } from '@/config/runtime'
import { LAKE_PATH } from '@/model/sanity'
import type { Settings } from '@/config/settings'
import { warmUpSearch } from '@/content/search/search'
import type { Lake } from '@/lake'
import { claimDataDir, openLake } from './store/open-lake'
import { greeting } from './greeting'
import { listen } from './listen'
import { startNext, type NextApp } from './next-compat/next-app'
import { withSecurityHeaders } from './http/security-headers'
import { Admission } from './http/limits/admission'
import { limitConnections } from './http/limits/connections'
import { stopOnSignal } from './shutdown'
import { storeApi } from './store/api'
import { startJobs } from './jobs/all-jobs'
import { keepSocialImagesFresh } from './uploads/social-images'
import { AnswerFiles, isAnswerUpload } from './uploads/answer-files'
import { clientAddress } from './http/client-address'
import { Counter } from '@/visits/counter'
import { recentVisits } from '@/visits/recent-visits'
import { isSmallVisitReport, isVisitReport, visitRoute } from '@/visits/route'

/** Room for the longest URL that @sanity/client sends, with cookies. */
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

  const store = api && { ...api, handleRequest: withSecurityHeaders(api.handleRequest, settings) }
  const isForStore = ({ url }: IncomingMessage): boolean =>
    Boolean(store && url?.startsWith(`${LAKE_PATH}/`))

  // The port opens first, since the site reads its store through it. Visitors wait until the site is
  // ready, also for downloads: a take-down may have fallen due while the server was off.
  let site: NextApp | undefined
  let markOpen = (): void => {}
  const opening = new Promise<void>((resolve) => (markOpen = resolve))
  const open = (app: NextApp): void => {
    site = app
    markOpen()
  }

  const answerFiles = lake && new AnswerFiles(lake, settings)
  const counter = new Counter(recentVisits())
  const countVisit = visitRoute(counter, settings.siteUrl)
  const refreshSocialImages = lake && keepSocialImagesFresh(lake, settings.dataset)
  const route = (request: IncomingMessage, response: ServerResponse): void =>
    guarded(response, () => {
      if (store && isForStore(request)) {
        if (store.answerFromMemory(request, response)) return
        return store.handleRequest(request, response)
      }
      if (isVisitReport(request))
        return countVisit(request, response, clientAddress(request, settings.trustProxy))
      if (answerFiles && isAnswerUpload(request)) return answerFiles.handle(request, response)
      refreshSocialImages?.(request.url)
      return site?.handleRequest(request, response)
    })
  // In development, Next's error overlay posts to routes of its own.
  const takesBody = (request: IncomingMessage): boolean =>
    dev || isForStore(request) || Boolean(request.url?.startsWith('/api/'))
  const routeOnceOpen: typeof route = (...given) =>
    site ? route(...given) : void opening.then(() => route(...given))
  const anonymous = new Admission(
    routeOnceOpen,
    settings,
    takesBody,
    (request) => isSmallVisitReport(request) || (Boolean(answerFiles) && isAnswerUpload(request)),
  )
  const server = createServer({ maxHeaderSize: MAX_HEADER_BYTES }, (request, response) =>
    guarded(response, () =>
      isForStore(request) && store?.isAuthenticated(request)
        ? route(request, response)
        : anonymous.admit(request, response),
    ),
  )
  limitConnections(server, settings.trustProxy)
  server.keepAliveTimeout = KEEP_ALIVE_MILLISECONDS
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy())
    if (isForStore(request)) store?.handleUpgrade(request, socket, head)
    else void opening.then(() => site?.handleUpgrade(request, socket, head))
  })

  const ownUrl = await listen(server, settings)
  if (lake) {
    runtime.embedded = { apiHost: ownUrl + LAKE_PATH, token: lake.tokens.host }
    await prepareStore(lake)
  }
  const [nextApp, stopJobs] = await Promise.all([
    startNext(settings, dev),
    startJobs(settings, counter, api && { lake, monitor: api.monitor }),
  ])
  stopOnSignal(server, { first: [stopJobs, api?.close], last: [() => lake?.close()] })
  open(nextApp)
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
