import { LakeError } from '../errors'
import { hashSecret, randomSecret } from '../random'
import type { Database } from '../store/database'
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
      return this.create(null)
    })
  }

  /** The old password, sessions and links stop working at once. */
  forUser(user: User): string {
    return this.database.write(() => {
      this.users.setPassword(user.id, null)
      return this.create(user.id)
    })
  }

  /** Anyone can ask for this one, so it changes nothing until it is used. */
  forForgottenPassword(user: User): string {
    return this.create(user.id, MAILED_LINK_MINUTES)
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
      return { ...user, passwordHash }
    })
  }

  private create(userId: string | null, minutes = LINK_DAYS * 24 * 60): string {
    const secret = randomSecret()
    const expiry = Date.now() + minutes * 60_000
    this.database.run('DELETE FROM links WHERE expires_at <= ?', Date.now())
    this.database.run('INSERT INTO links VALUES (?, ?, ?)', hashSecret(secret), userId, expiry)
    return this.addressOf(secret)
  }
}
