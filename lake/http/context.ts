import type { IncomingMessage } from 'node:http'
import type { HttpBindings } from '@hono/node-server'
import type { Context, Hono } from 'hono'
import type { Palette } from '@/platform/colors'
import type { Region } from '../assets/geometry'
import type { Caller } from './caller'

export interface AccountMail {
  to: { name: string; address: string }
  subject: string
  text: string
}

/** An upload, or a rectangle of a picture. */
export interface UploadPart {
  dataset: string
  id: string
  region?: Region
}

export interface ApiOptions {
  /** The title of the sign-in pages and of the project. */
  title: string
  /** The colours of the sign-in pages. It is asked for each page, as they may change. */
  palette?: () => Palette
  /** Where someone goes after signing in, as a path on the same origin. */
  studioPath: string
  /** The client's IP address, for rate limits and the activity log. Only the host knows its proxies. */
  clientAddress: (request: IncomingMessage) => string
  /** Names and words that a guesser would try here, of which no password may mostly consist. */
  siteWords?: () => string[]
  /** The built `pages/script.ts`. Without it the pages work, but offer no passkeys. */
  pageScript?: string
  /** Resolves once a mail server has taken the mail. Absent if mail is not set up. */
  sendMail?: (mail: AccountMail) => Promise<unknown>
  /**
   * Decides who besides staff may download an upload. Only the host application knows which pages
   * show it.
   */
  uploads: {
    isPublic: (part: UploadPart) => boolean
    isSharedWith: (request: IncomingMessage, part: UploadPart) => Promise<boolean>
    /** The 404 page for a browser that asks for an upload which it may not see. */
    missingPage?: () => Promise<Response>
  }
  /** Adds the host's own routes to the versioned API. */
  addRoutes?: (routes: Routes) => void
  onError: (error: unknown) => void
}

export interface Environment {
  Bindings: HttpBindings
  Variables: { caller: Caller }
}

export type Routes = Hono<Environment>
export type RequestContext = Context<Environment>
