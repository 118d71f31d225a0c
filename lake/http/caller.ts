import type { IncomingMessage } from 'node:http'
import { parse as parseCookies } from 'hono/utils/cookie'
import type { Actor } from '../activity'
import { canOpen, type Identity } from '../accounts/roles'
import { Forbidden, LakeError, markedError, typedError } from '../errors'
import type { Lake } from '../lake'
import type { ApiOptions } from './context'

export const SESSION_COOKIE = 'lake_session'

/** Authenticates a request. Nothing is cached, so a later call notices a sign-out. */
export class Caller {
  readonly session: string | undefined
  readonly token: string | undefined
  readonly address: string

  constructor(
    private readonly lake: Lake,
    private readonly request: IncomingMessage,
    options: ApiOptions,
  ) {
    this.address = options.clientAddress(request)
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
    if (this.token) throw new LakeError(401, 'The token is not valid')
    if (!this.lake.sessions.find(this.session)) throw new LakeError(401, 'Sign in, or send a token')
    throw markedError(401, 'The session has expired', 'isExpired')
  }

  /** Who is calling, for the activity log. */
  source(): Actor {
    return { identity: this.identify(), address: this.address }
  }

  /**
   * Whether the person signed in recently. Someone who finds a browser signed in must not be able
   * to take over the account.
   */
  hasRecentProof(): boolean {
    return !this.session || this.lake.sessions.isRecent(this.session)
  }

  requireAdministrator(action: string): Identity {
    const identity = this.require()
    if (identity.role === 'administrator') return identity
    const error = new LakeError(403, `Only an administrator can ${action}.`)
    throw new Forbidden(`Was not allowed to ${action}`, error)
  }

  /** The caller, provided that the dataset exists and their role may open it. */
  requireIn(name: string): Identity {
    const identity = this.require()
    const dataset = this.lake.dataset(name)
    if (!dataset) throw new LakeError(404, `Dataset "${name}" not found`)
    if (canOpen(identity, dataset)) return identity
    const error = typedError(403, 'insufficientPermissionsError', `Your role cannot use "${name}"`)
    throw new Forbidden(`Was not allowed to open the ${dataset.holds ?? 'content'}`, error)
  }

  /** Like `requireIn`, but returns undefined instead of throwing. Open streams recheck with it. */
  identifyIn(name: string): Identity | undefined {
    const identity = this.identify()
    const dataset = this.lake.dataset(name)
    return identity && dataset && canOpen(identity, dataset) ? identity : undefined
  }

  /** Guards against CSRF: a browser may send our cookie with another origin's request. */
  requireOwnOrigin(): void {
    if (!this.isOwn(this.request.headers.origin)) {
      const error = new LakeError(403, 'The request must come from a page of this site')
      throw new Forbidden('Sent a request that did not come from a page of this site', error)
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
