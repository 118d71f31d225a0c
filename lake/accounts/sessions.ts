import { hashSecret, randomSecret } from '@/platform/random'
import type { Database } from '../store/database'
import { isBusy, isDiskFailure } from '@/platform/sqlite-errors'
import type { Factors } from './factors'
import type { User, Users } from './users'

const MINUTE = 60_000
const HOUR = 60 * MINUTE

/** In milliseconds. docs/owners/security.md gives the same figures, with the reasons. */
export const sessionLimits = {
  idle: HOUR,
  absolute: 24 * HOUR,
  /** How long after signing in a person may make a sensitive change without signing in again. */
  proof: 10 * MINUTE,
  /** How long an expired session is remembered, so that an open Studio can take it up again. */
  remembered: 30 * 24 * HOUR,
}
const MAX_SESSIONS_EACH = 20

export interface Device {
  address: string
  userAgent: string
}

export interface Session extends Device {
  /** The hash of the cookie's secret. */
  id: string
  /** Lets the host check that the session is live, as for a preview. It cannot sign anyone in. */
  pass: string
  userId: string
  startedAt: number
  usedAt: number
  expiresAt: number
}

const SELECT_SESSIONS = `SELECT secret_hash AS id, pass, user_id AS userId, started_at AS startedAt,
  used_at AS usedAt, expires_at AS expiresAt, address, user_agent AS userAgent FROM sessions`

export class Sessions {
  constructor(
    private readonly database: Database,
    private readonly users: Users,
    private readonly factors: Factors,
  ) {}

  /** Returns the secret. It ends the browser's previous session, and keeps its pass for previews. */
  start(userId: string, device?: Device, previousSecret?: string): string {
    const secret = randomSecret()
    const now = Date.now()
    this.database.write(() => {
      const previous = this.find(previousSecret)
      if (previous) this.end(previous)
      this.database.run(
        `INSERT INTO sessions (secret_hash, pass, user_id, started_at, used_at, expires_at, address, user_agent)
          VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
        hashSecret(secret),
        previous?.userId === userId ? previous.pass : hashSecret(randomSecret()),
        userId,
        now,
        now,
        now + sessionLimits.idle,
        device?.address ?? '',
        device?.userAgent.slice(0, 500) ?? '',
      )
      this.of(userId)
        .slice(MAX_SESSIONS_EACH)
        .forEach((session) => this.end(session))
      this.database.run('DELETE FROM sessions WHERE expires_at < ?', now - sessionLimits.remembered)
    })
    return secret
  }

  /** Finds an expired session too, but not one that was ended. */
  find(secret: string | undefined): Session | undefined {
    if (!secret) return undefined
    return this.database.get(`${SELECT_SESSIONS} WHERE secret_hash = ?`, hashSecret(secret))
  }

  /** A person's live sessions, the last used first. */
  of(userId: string): Session[] {
    const sql = `${SELECT_SESSIONS} WHERE user_id = ? AND expires_at > ? ORDER BY used_at DESC`
    return this.factors.isMissing(userId) ? [] : this.database.all(sql, userId, Date.now())
  }

  userOf(secret: string): User | undefined {
    return this.userIfLive(this.find(secret))
  }

  userOfPass(pass: string): User | undefined {
    return this.userIfLive(this.database.get(`${SELECT_SESSIONS} WHERE pass = ?`, pass))
  }

  isRecent(secret: string): boolean {
    return (this.find(secret)?.startedAt ?? 0) > Date.now() - sessionLimits.proof
  }

  /** Restarts the idle time. Call it for what a person does, and not for what a page polls. */
  keepAlive(secret: string): void {
    try {
      this.database.run(
        `UPDATE sessions SET used_at = ?1, expires_at = min(?1 + ?2, started_at + ?3)
          WHERE secret_hash = ?4 AND expires_at > ?1`,
        Date.now(),
        sessionLimits.idle,
        sessionLimits.absolute,
        hashSecret(secret),
      )
    } catch (error) {
      // The Studio must work during an import or on a full disk. The next call will do it.
      if (!isBusy(error) && !isDiskFailure(error)) throw error
    }
  }

  end({ id }: Session): void {
    this.database.run('DELETE FROM sessions WHERE secret_hash = ?', id)
  }

  endAll(userId: string, exceptSecret = ''): void {
    const sql = 'DELETE FROM sessions WHERE user_id = ? AND secret_hash != ?'
    this.database.run(sql, userId, hashSecret(exceptSecret))
  }

  /** Unlike ending it, this lets an open Studio keep its unsaved text until the next sign-in. */
  expire(secret = ''): void {
    const sql = 'UPDATE sessions SET expires_at = min(expires_at, ?) WHERE secret_hash = ?'
    this.database.run(sql, Date.now(), hashSecret(secret))
  }

  /** A session without a required factor, such as one from a trial, counts as expired. */
  private userIfLive(session: Session | undefined): User | undefined {
    const isLive =
      session && session.expiresAt > Date.now() && !this.factors.isMissing(session.userId)
    return isLive ? this.users.byId(session.userId) : undefined
  }
}
