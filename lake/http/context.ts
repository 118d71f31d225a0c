import type { IncomingMessage } from 'node:http'
import type { HttpBindings } from '@hono/node-server'
import type { Context, Hono } from 'hono'
import type { Caller } from './caller'

export interface ApiOptions {
  /** The title of the sign-in pages and of the project. */
  title: string
  /** Where someone goes after signing in, as a path on the same origin. */
  studioPath: string
  /** The client's IP address, for the sign-in rate limit. Only the host knows its proxies. */
  clientAddress: (request: IncomingMessage) => string
  onError: (error: unknown) => void
}

export interface Environment {
  Bindings: HttpBindings
  Variables: { caller: Caller }
}

export type Routes = Hono<Environment>
export type RequestContext = Context<Environment>
