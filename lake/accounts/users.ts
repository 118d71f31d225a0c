import { LakeError } from '../errors'
import { hashSecret, randomId } from '@/platform/random'
import type { Database } from '../store/database'
import { isEmail, normalizeEmail } from './email'
import type { Identity, Role } from './roles'

export interface User extends Identity {
  kind: 'user'
  email: string
  passwordHash: string | null
  /** 0 until they have accepted their invitation. It stays 1 when their password is reset. */
  hasJoined: 0 | 1
}

export interface NewUser {
  email: string
  role: Role
  name?: string
  passwordHash?: string
}

const SELECT_USERS = `SELECT 'user' AS kind, id, email, name, role, password_hash AS passwordHash,
  has_joined AS hasJoined FROM users WHERE removed_at IS NULL`

/** Staff accounts. */
export class Users {
  constructor(private readonly database: Database) {}

  list(): User[] {
    return this.database.all<User>(`${SELECT_USERS} ORDER BY email`)
  }

  byId(id: string): User | undefined {
    return this.database.get<User>(`${SELECT_USERS} AND id = ?`, id)
  }

  byEmail(email: string): User | undefined {
    return this.database.get<User>(`${SELECT_USERS} AND email = ?`, normalizeEmail(email))
  }

  require(email: string): User {
    const user = this.byEmail(email)
    if (!user) throw new LakeError(404, `There is no account for ${normalizeEmail(email)}.`)
    return user
  }

  /** Finds removed users too, since history still shows their edits. */
  nameOf(id: string): string | undefined {
    return this.database.get<{ name: string }>('SELECT name FROM users WHERE id = ?', id)?.name
  }

  /** Whether this was the email address of someone who has been removed. */
  wasRemoved(email: string): boolean {
    const sql = 'SELECT 1 FROM users WHERE former_email = ?'
    return Boolean(this.database.get(sql, normalizeEmail(email)))
  }

  add(input: NewUser): User {
    return this.database.write(() => {
      const email = this.checkedEmail(input.email)
      const name = checkedName(input.name, email)
      this.database.run(
        `INSERT INTO users (id, email, name, role, password_hash, created_at, has_joined)
          VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?5 IS NOT NULL)`,
        `u${randomId(11)}`,
        email,
        name,
        input.role,
        input.passwordHash ?? null,
        new Date().toISOString(),
      )
      // Once an account exists, the set-up link must stop working.
      this.database.run('DELETE FROM links WHERE user_id IS NULL')
      return this.require(email)
    })
  }

  /**
   * Also ends the person's links and their other sessions. With null, nobody can sign in as them.
   */
  setPassword(id: string, passwordHash: string | null, keptSession = ''): void {
    this.database.write(() => {
      this.database.run(
        'UPDATE users SET password_hash = ?1, has_joined = has_joined OR ?1 IS NOT NULL WHERE id = ?2',
        passwordHash,
        id,
      )
      this.database.run(
        'DELETE FROM sessions WHERE user_id = ? AND secret_hash != ?',
        id,
        hashSecret(keptSession),
      )
      this.database.run('DELETE FROM links WHERE user_id = ?', id)
    })
  }

  /** Corrects a name or an email address. The password, the sessions and an invitation stay. */
  edit(user: User, changes: { name?: string; email?: string }): User {
    return this.database.write(() => {
      const email =
        changes.email === undefined ? user.email : this.checkedEmail(changes.email, user)
      const name = checkedName(changes.name ?? user.name, email)
      this.database.run('UPDATE users SET email = ?, name = ? WHERE id = ?', email, name, user.id)
      // Someone who has a password can only have links that were mailed to the old email address.
      if (email !== user.email && user.passwordHash) {
        this.database.run('DELETE FROM links WHERE user_id = ?', user.id)
      }
      return { ...user, email, name }
    })
  }

  setRole(email: string, role: Role): User {
    return this.database.write(() => {
      const user = this.require(email)
      if (role !== 'administrator') this.refuseIfLastAdministrator(user)
      this.database.run('UPDATE users SET role = ? WHERE id = ?', role, user.id)
      return { ...user, role }
    })
  }

  /** Use `removePerson`, which also ends the links that they could have copied. */
  remove(email: string): User {
    return this.database.write(() => {
      const user = this.require(email)
      this.refuseIfLastAdministrator(user)
      this.setPassword(user.id, null)
      this.database.run('DELETE FROM preferences WHERE owner_id = ?', user.id)
      for (const table of ['factors', 'recovery_codes']) {
        this.database.run(`DELETE FROM ${table} WHERE user_id = ?`, user.id)
      }
      this.database.run(
        'UPDATE users SET former_email = email, email = NULL, removed_at = ? WHERE id = ?',
        new Date().toISOString(),
        user.id,
      )
      return user
    })
  }

  private checkedEmail(typed: string, owner?: User): string {
    const email = normalizeEmail(typed)
    if (!isEmail(email)) {
      throw new LakeError(400, `"${typed}" is not an email address, such as jane@example.com.`)
    }
    const holder = this.byEmail(email)
    if (!holder && !/@.+\./.test(email)) {
      throw new LakeError(400, `"${typed}" has no ending such as .com. Check the email address.`)
    }
    if (holder && holder.id !== owner?.id) {
      throw new LakeError(409, `There is already an account for ${email}.`)
    }
    return email
  }

  private refuseIfLastAdministrator(user: User): void {
    if (user.role !== 'administrator') return
    const others = this.list().filter(({ id, role }) => role === 'administrator' && id !== user.id)
    if (others.length === 0) {
      throw new LakeError(409, `${user.email} is the last administrator. Add another one first.`)
    }
    if (user.passwordHash && !others.some(({ passwordHash }) => passwordHash)) {
      throw new LakeError(
        409,
        `${user.email} is the last administrator who can sign in. Wait until another one has chosen a password.`,
      )
    }
  }
}

function checkedName(typed: string | undefined, email: string): string {
  const name = typed?.replace(/[\s\p{Cc}]+/gu, ' ').trim() || email.replace(/@.*/, '')
  if (name.length > 200) throw new LakeError(400, 'A name may have at most 200 characters.')
  return name
}
