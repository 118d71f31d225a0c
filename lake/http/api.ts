import { setMaxListeners } from 'node:events'
import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import { finished } from 'node:stream/promises'
import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import { routePath } from 'hono/route'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { canWriteDrafts } from '../accounts/roles'
import { Forbidden, LakeError } from '../errors'
import type { Lake } from '../lake'
import { createSockets } from '../sockets/sockets'
import { isDiskFull } from '@/platform/sqlite-errors'
import { Caller } from './caller'
import type { ApiOptions, Environment, RequestContext } from './context'
import { VERSION_PATTERN } from './parameters'
import { RecentDownloads } from './recent-downloads'
import { RefusalLog } from './refusal-log'
import { addActivityRoute } from './routes/activity'
import { addDownloadRoutes } from './routes/downloads'
import { addHistoryRoutes } from './routes/history'
import { addManagePeopleRoutes } from '../accounts/routes/people'
import { addUserRoutes } from './routes/users'
import { addProjectRoutes } from './routes/project'
import { addReadRoutes } from './routes/read'
import { addStreamRoutes } from './routes/streams'
import { addUploadRoute } from './routes/upload'
import { addWriteRoutes } from './routes/write'
import { signInPages } from '../accounts/routes'
import { UploadReaders } from './upload-readers'

export interface Api {
  handleRequest: (request: IncomingMessage, response: ServerResponse) => Promise<void>
  /** Sends a public upload that was just served, with the same headers. False if it has none. */
  answerFromMemory: (request: IncomingMessage, response: ServerResponse) => boolean
  handleUpgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void
  /** Whether the request has a live session or a valid token. */
  isAuthenticated: (request: IncomingMessage) => boolean
  /** Ends every open stream and socket. */
  close: () => void
}

/** Sanity's HTTP API, for the requests under the path of the lake's URL. */
export function createApi(lake: Lake, options: ApiOptions): Api {
  const closing = new AbortController()
  setMaxListeners(0, closing.signal)
  const app = new Hono<Environment>().basePath(new URL(lake.options.url).pathname)

  app.use(async (c, next) => {
    const caller = new Caller(lake, c.env.incoming, options)
    c.set('caller', caller)
    c.header('Cache-Control', 'no-store')
    c.header('X-Content-Type-Options', 'nosniff')
    const reads = c.req.method === 'GET' || c.req.method === 'HEAD'
    if (caller.session && !reads) caller.requireOwnOrigin()
    await next()
  })

  const refusals = new RefusalLog(lake, options)
  app.route('/auth', signInPages(lake, options, refusals))
  const readers = new UploadReaders(options.uploads)
  const recent = new RecentDownloads(lake.database)
  addDownloadRoutes(app, lake, readers, recent)
  const versioned = app.basePath(`/:version{${VERSION_PATTERN}}`)
  addReadRoutes(versioned, lake, options, readers)
  addWriteRoutes(versioned, lake)
  addStreamRoutes(versioned, lake, closing.signal)
  addHistoryRoutes(versioned, lake)
  addUploadRoute(versioned, lake)
  addUserRoutes(versioned, lake)
  addManagePeopleRoutes(versioned, lake, options)
  addActivityRoute(versioned, lake)
  addProjectRoutes(versioned, lake, options)
  options.addRoutes?.(versioned)

  app.notFound((c) =>
    refuse(c, new LakeError(404, `This store does not implement ${c.req.method} ${c.req.path}`)),
  )
  app.onError((error, c) => {
    if (error instanceof LakeError) {
      const cause = causeToLog(c, lake, error)
      if (cause) refusals.addSome(c.var.caller, 'access', cause)
      return refuse(c, error)
    }
    options.onError(error)
    // The Studio drops unsaved edits on a 500, but retries on a 503.
    const message = isDiskFull(error)
      ? 'The server’s disk is full, so nothing can be stored'
      : 'The store could not carry out the request'
    return refuse(c, new LakeError(503, message))
  })

  const route = getRequestListener(app.fetch as Parameters<typeof getRequestListener>[0], {
    overrideGlobalObjects: false,
    // The cleanup would cut off a refused upload before a slow client had read the response.
    autoCleanupIncoming: false,
  })
  return {
    handleRequest: route,
    answerFromMemory: (request, response) => recent.answer(request, response),
    handleUpgrade: createSockets(lake, options, closing.signal),
    isAuthenticated: (request) => Boolean(new Caller(lake, request, options).identify()),
    close: () => closing.abort(),
  }
}

/** It never names the URL that was asked for, which could hold a lead's id or a secret. */
function causeToLog(c: RequestContext, lake: Lake, error: LakeError): string | undefined {
  if (error.status === 401 && c.var.caller.token) return 'Sent a token that is not valid'
  if (error.status !== 403 || 'needsProof' in error.body) return undefined
  if (error instanceof Forbidden) return error.summary
  // What remains are changes that the caller's role may not make.
  const holds = lake.dataset(c.req.param('dataset') ?? '')?.holds
  if (holds) return `Was not allowed to make that change to the ${holds}`
  if (!routePath(c, -1).includes('/data/')) return 'Was not allowed to upload or change a file'
  const identity = c.var.caller.identify()
  return identity && canWriteDrafts(identity)
    ? 'Was not allowed to publish, or to change what is published'
    : 'Was not allowed to change content'
}

async function refuse(c: RequestContext, error: LakeError): Promise<Response> {
  // Closing with a body unread resets the connection, and the answer is lost with it.
  if (!c.env.outgoing.shouldKeepAlive) await finished(c.env.incoming.resume()).catch(() => {})
  return c.json(error.body, error.status as ContentfulStatusCode)
}
