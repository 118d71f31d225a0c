import type { IncomingMessage } from 'node:http'
import type { HttpBindings } from '@hono/node-server'
import type { Context, Hono } from 'hono'
import type { Palette } from '@/platform/colors'
import type { Caller } from './caller'

export interface ApiOptions {
  /** The title of the sign-in pages and of the project. */
  title: string
  /** The colours of the sign-in pages. It is asked for each page, as they may change. */
  palette?: () => Palette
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
