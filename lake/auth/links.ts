import { LakeError } from '../errors'
import { hashSecret, randomSecret } from '../random'
import type { Database } from '../store/database'
import { hashPassword } from './passwords'
import type { Sessions } from './sessions'
import type { User, Users } from './users'

export const LINK_DAYS = 7
export const LINK_PATH = '/auth/welcome'

/** A link with no user is the set-up link, which creates the first administrator. */
export interface Link {
  user?: User
}

/** One-time links by which someone chooses a password. */
export class Links {
  constructor(
    private readonly database: Database,
    private readonly users: Users,
    private readonly sessions: Sessions,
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

  find(secret: string): Link | undefined {
    const link = this.database.get<{ userId: string | null }>(
      'SELECT user_id AS userId FROM links WHERE secret_hash = ? AND expires_at > ?',
      hashSecret(secret),
      Date.now(),
    )
    return link && { user: link.userId ? this.users.byId(link.userId) : undefined }
  }

  /** Sets the password and signs the person in, in one transaction. */
  async redeem(
    secret: string,
    { password, ...person }: { password: string; email: string; name: string },
  ): Promise<{ user: User; session: string }> {
    const passwordHash = await hashPassword(password)
    return this.database.queueWrite(() => {
      // Looked up after the slow hash: another request may have used the link meanwhile.
      const link = this.find(secret)
      if (!link) throw new LakeError(410, 'This link has just been used.')
      const user = link.user ?? this.users.add({ ...person, role: 'administrator' })
      this.users.setPassword(user.id, passwordHash)
      return { user, session: this.sessions.start(user.id) }
    })
  }

  private create(userId: string | null): string {
    const secret = randomSecret()
    const expiry = Date.now() + LINK_DAYS * 24 * 60 * 60 * 1000
    this.database.run('INSERT INTO links VALUES (?, ?, ?)', hashSecret(secret), userId, expiry)
    return `${this.lakeUrl}${LINK_PATH}?token=${secret}`
  }
}
