import { LakeError } from '../errors'
import { hashSecret, randomSecret } from '@/platform/random'
import type { Database } from '../store/database'
import type { Identity } from './roles'
import type { User, Users } from './users'

export const LINK_DAYS = 7
export const MAILED_LINK_MINUTES = 30

/** A link with no user is the set-up link, which creates the first administrator. */
export interface Link {
  user?: User
}

/** One-time links by which someone chooses a password. */
export class Links {
  constructor(
    private readonly database: Database,
    private readonly users: Users,
    private readonly lakeUrl: string,
  ) {}

  /** Replaces the previous set-up link. Returns undefined once an account exists. */
  forSetup(): string | undefined {
    return this.database.write(() => {
      if (this.users.list().length > 0) return undefined
      this.database.run('DELETE FROM links WHERE user_id IS NULL')
      return this.create(null, null)
    })
  }

  /** The old password, sessions and links stop working at once. `shownTo` is who is given the link. */
  forUser(user: User, shownTo?: Identity): string {
    return this.database.write(() => {
      this.users.setPassword(user.id, null)
      return this.create(user.id, shownTo?.kind === 'user' ? shownTo.id : null)
    })
  }

  /** Anyone can ask for this one, so it changes nothing until it is used. */
  forForgottenPassword(user: User): string {
    return this.create(user.id, user.id, MAILED_LINK_MINUTES)
  }

  /**
   * Ends the links to other accounts that this person was shown, and returns whose they were. An
   * administrator may also have seen those that a command or a token made.
   */
  endSeenBy({ id, role }: User): User[] {
    return this.database
      .all<{ userId: string }>(
        `DELETE FROM links WHERE user_id != ?1 AND expires_at > ?2
          AND (shown_to = ?1 OR shown_to IS NULL AND ?3 = 'administrator') RETURNING user_id AS userId`,
        id,
        Date.now(),
        role,
      )
      .flatMap(({ userId }) => this.users.byId(userId) ?? [])
  }

  /** Whether the person has a link that still works. */
  has(userId: string): boolean {
    const sql = 'SELECT 1 FROM links WHERE user_id = ? AND expires_at > ?'
    return Boolean(this.database.get(sql, userId, Date.now()))
  }

  addressOf(secret: string): string {
    return `${this.lakeUrl}/auth/welcome?token=${secret}`
  }

  find(secret: string): Link | undefined {
    const link = this.database.get<{ userId: string | null }>(
      'SELECT user_id AS userId FROM links WHERE secret_hash = ? AND expires_at > ?',
      hashSecret(secret),
      Date.now(),
    )
    return link && { user: link.userId ? this.users.byId(link.userId) : undefined }
  }

  /** Sets the password, which uses the link up. `person` is needed for the set-up link. */
  redeem(secret: string, passwordHash: string, person = { email: '', name: '' }): User {
    return this.database.write(() => {
      const link = this.find(secret)
      if (!link) throw new LakeError(410, 'This link has just been used.')
      const user = link.user ?? this.users.add({ ...person, role: 'administrator' })
      this.users.setPassword(user.id, passwordHash)
      return { ...user, passwordHash, hasJoined: 1 }
    })
  }

  private create(
    userId: string | null,
    shownTo: string | null,
    minutes = LINK_DAYS * 24 * 60,
  ): string {
    const secret = randomSecret()
    const expiry = Date.now() + minutes * 60_000
    this.database.run('DELETE FROM links WHERE expires_at <= ?', Date.now())
    const sql = 'INSERT INTO links VALUES (?, ?, ?, ?)'
    this.database.run(sql, hashSecret(secret), userId, expiry, shownTo)
    return this.addressOf(secret)
  }
}
