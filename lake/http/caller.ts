import type { IncomingMessage } from 'node:http'
import { parse as parseCookies } from 'hono/utils/cookie'
import { canOpen, type Identity } from '../auth/roles'
import { LakeError, typedError } from '../errors'
import type { Lake } from '../lake'

export const SESSION_COOKIE = 'lake_session'

/** Authenticates a request. Nothing is cached, so a later call notices a sign-out. */
export class Caller {
  readonly session: string | undefined
  readonly token: string | undefined

  constructor(
    private readonly lake: Lake,
    private readonly request: IncomingMessage,
  ) {
    this.token = /^Bearer\s+(\S+)\s*$/i.exec(request.headers.authorization ?? '')?.[1]
    if (this.token) return
    this.session = parseCookies(request.headers.cookie ?? '', SESSION_COOKIE)[SESSION_COOKIE]
  }

  identify(): Identity | undefined {
    if (this.token) return this.lake.tokens.identityOf(this.token)
    return this.session ? this.lake.sessions.userOf(this.session) : undefined
  }

  require(): Identity {
    const identity = this.identify()
    if (identity) return identity
    throw new LakeError(401, this.token ? 'The token is not valid' : 'Sign in, or send a token')
  }

  /** The caller, provided that the dataset exists and their role may open it. */
  requireIn(name: string): Identity {
    const identity = this.require()
    const dataset = this.lake.options.datasets.find((each) => each.name === name)
    if (!dataset) throw new LakeError(404, `Dataset "${name}" not found`)
    if (canOpen(identity, dataset)) return identity
    throw typedError(403, 'insufficientPermissionsError', `Only administrators can use "${name}"`)
  }

  /** Like `requireIn`, but returns undefined instead of throwing. Open streams recheck with it. */
  identifyIn(name: string): Identity | undefined {
    const identity = this.identify()
    const dataset = this.lake.options.datasets.find((each) => each.name === name)
    return identity && dataset && canOpen(identity, dataset) ? identity : undefined
  }

  /** Guards against CSRF: a browser may send our cookie with another origin's request. */
  requireOwnOrigin(): void {
    if (!this.isOwn(this.request.headers.origin)) {
      throw new LakeError(403, 'The request must come from a page of this site')
    }
  }

  isOwn(address: string | undefined): boolean {
    const url = URL.parse(address ?? '')
    if (!url || !['http:', 'https:'].includes(url.protocol)) return false
    return (
      url.origin === new URL(this.lake.options.url).origin || url.host === this.request.headers.host
    )
  }
}
