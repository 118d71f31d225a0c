import { html } from 'hono/html'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { decodeText } from '@/platform/decode-text'
import type { PlainPage } from '@/platform/html-shell'
import type { Passkeys } from '../passkeys'
import type { User } from '../users'
import type { Lake } from '../../lake'
import { limits } from '../../limits'
import type { AccountMailer } from '../mail'
import { readBody } from '../../http/body'
import type { Caller } from '../../http/caller'
import type { ApiOptions, RequestContext } from '../../http/context'
import { sendPage } from '../pages/layout'
import { problemNote } from '../pages/parts'
import type { RefusalLog } from '../../http/refusal-log'
import type { Attempts } from './pending-sign-ins'
import type { PasswordChecks } from './password-checks'

type Handler = (visit: Visit) => Response | Promise<Response>
type Query = Record<string, string>
export type Form = (field: string) => string

/** What the routes of these pages share. */
export interface Services {
  lake: Lake
  options: ApiOptions
  refusals: RefusalLog
  mailer: AccountMailer
  passkeys: Passkeys
  passwords: PasswordChecks
  attempts: Attempts
  page: (name: string, handlers: { GET?: Handler; POST?: Handler }) => void
}

/** Thrown to send the browser to another of these pages. */
export class Redirect extends Error {
  constructor(
    readonly page: string,
    readonly query: Query = {},
  ) {
    super(page)
  }
}

/**
 * Query parameters that pass from page to page. `origin` is the URL to end at, and `then` one of
 * these pages to visit first. `again` says why a signed-in person is asked to sign in again.
 */
const CARRIED = ['origin', 'then', 'again']

const REDO = 'Nothing has been changed yet, because you had to sign in first. Please do it again.'

/** One request for one of these pages. */
export class Visit {
  readonly caller: Caller

  constructor(
    readonly c: RequestContext,
    private readonly lake: Lake,
    private readonly options: ApiOptions,
  ) {
    this.caller = c.var.caller
  }

  query(name: string): string {
    return this.c.req.query(name) ?? ''
  }

  /** An empty value in `query` drops a carried parameter. */
  href(page: string, query: Query = {}): string {
    const carried = Object.fromEntries(CARRIED.map((name) => [name, this.query(name)]))
    const entries = Object.entries({ ...carried, ...query }).filter(([, value]) => value)
    const search = new URLSearchParams(entries).toString()
    return this.pathOf(search ? `${page}?${search}` : page)
  }

  /** Where to go when this is done. Any other site's URL is ignored. */
  get destination(): string {
    const [then, origin] = [this.query('then'), this.query('origin')]
    if (/^[a-z-]+(\?[\w%=&.*+-]*)?$/.test(then)) return this.pathOf(then)
    return this.caller.isOwn(origin) ? new URL(origin).href : this.options.studioPath
  }

  go(page: string, query?: Query): Response {
    return this.c.redirect(this.href(page, query), 303)
  }

  leave(): Response {
    return this.c.redirect(this.destination, 303)
  }

  show(page: PlainPage, status: ContentfulStatusCode = 200): Response {
    const isRedo = this.query('redo') && status === 200
    const body = html`${isRedo && problemNote(REDO)}${page.body}`
    return sendPage(this.c, this.options, { ...page, body }, status)
  }

  tooMany(page: PlainPage, minutes: number): Response {
    this.c.header('Retry-After', String(minutes * 60))
    return this.show(page, 429)
  }

  async form(): Promise<Form> {
    this.caller.requireOwnOrigin()
    const body = await readBody(this.c.env.incoming, limits.formBytes)
    const form = new URLSearchParams(decodeText(body))
    return (field) => form.get(field) ?? ''
  }

  /** The signed-in person. Anyone else goes to sign in, and then comes back. */
  user({ withProof = false } = {}): User {
    const { session } = this.caller
    const user = session ? this.lake.sessions.userOf(session) : undefined
    if (session && user && (!withProof || this.caller.hasRecentProof())) {
      this.lake.sessions.keepAlive(session)
      return user
    }
    const url = new URL(this.c.req.url)
    if (this.c.req.method === 'POST') url.searchParams.set('redo', 'yes')
    const then = url.pathname.replace(/.*\//, '') + url.search
    throw new Redirect('sign-in', { then, again: user ? 'proof' : '' })
  }

  /** Whose session this browser holds, even if it has expired. Only for filling in a form. */
  lastUser(): User | undefined {
    const session = this.lake.sessions.find(this.caller.session)
    return session && this.lake.users.byId(session.userId)
  }

  /** Makes a change to one's own account, and checks again once the write has its turn. */
  write<T>(work: (user: User) => T, need?: { withProof: boolean }): Promise<T> {
    return this.lake.database
      .queueWrite(() => work(this.user(need)))
      .finally(() => this.lake.feed.wake())
  }

  record(user: User, event: string, summary: string): void {
    this.lake.activity.record({ identity: user, address: this.caller.address }, event, summary)
  }

  private pathOf(page: string): string {
    return `${new URL(this.lake.options.url).pathname}/auth/${page}`
  }
}
