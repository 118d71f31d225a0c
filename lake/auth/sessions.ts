import { hashSecret, randomSecret } from '../random'
import type { Database } from '../store/database'
import { isBusy, isDiskFailure } from '../store/sqlite-errors'
import type { User, Users } from './users'

const DAY = 24 * 60 * 60 * 1000
export const SESSION_MILLISECONDS = 30 * DAY

/** A session expires thirty days after it began or was last extended. */
export class Sessions {
  constructor(
    private readonly database: Database,
    private readonly users: Users,
  ) {}

  start(userId: string): string {
    const secret = randomSecret()
    this.database.write(() => {
      this.database.run('DELETE FROM sessions WHERE expires_at <= ?', Date.now())
      this.database.run(
        'INSERT INTO sessions VALUES (?, ?, ?)',
        hashSecret(secret),
        userId,
        Date.now() + SESSION_MILLISECONDS,
      )
    })
    return secret
  }

  userOf(secret: string): User | undefined {
    return this.userOfPass(this.passOf(secret))
  }

  /** A pass is a session's id. It can be checked for validity, but cannot be used to sign in. */
  passOf(secret: string): string {
    return hashSecret(secret)
  }

  userOfPass(pass: string): User | undefined {
    const session = this.database.get<{ userId: string }>(
      'SELECT user_id AS userId FROM sessions WHERE secret_hash = ? AND expires_at > ?',
      pass,
      Date.now(),
    )
    return session && this.users.byId(session.userId)
  }

  /** Moves the expiry forward, at most once a day, so that an active editor stays signed in. */
  extend(secret: string): void {
    const expiry = Date.now() + SESSION_MILLISECONDS
    try {
      this.database.run(
        'UPDATE sessions SET expires_at = ? WHERE secret_hash = ? AND expires_at BETWEEN ? AND ?',
        expiry,
        hashSecret(secret),
        Date.now(),
        expiry - DAY,
      )
    } catch (error) {
      // The Studio must open during an import or on a full disk. A later visit will extend it.
      if (!isBusy(error) && !isDiskFailure(error)) throw error
    }
  }

  end(secret: string): void {
    this.database.run('DELETE FROM sessions WHERE secret_hash = ?', hashSecret(secret))
  }
}
