import { LakeError } from '../errors'
import { randomId } from '../random'
import type { Database } from '../store/database'
import type { Identity, Role } from './roles'

export interface User extends Identity {
  kind: 'user'
  email: string
  passwordHash: string | null
}

export interface NewUser {
  email: string
  role: Role
  name?: string
  passwordHash?: string
}

const SELECT_USERS = `SELECT 'user' AS kind, id, email, name, role, password_hash AS passwordHash
  FROM users WHERE removed_at IS NULL`

export function normalizeEmail(text: string): string {
  return text.trim().normalize('NFC').toLowerCase()
}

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

  add(input: NewUser): User {
    const email = normalizeEmail(input.email)
    if (email.length > 254 || !/^[^\s\p{C}@<>,;]+@[^\s\p{C}@<>,;]+$/u.test(email)) {
      throw new LakeError(
        400,
        `"${input.email}" is not an email address, such as jane@example.com.`,
      )
    }
    const name = input.name?.replace(/[\s\p{Cc}]+/gu, ' ').trim() || email.replace(/@.*/, '')
    if (name.length > 200) throw new LakeError(400, 'A name may have at most 200 characters.')
    return this.database.write(() => {
      if (this.byEmail(email)) throw new LakeError(409, `There is already an account for ${email}.`)
      this.database.run(
        'INSERT INTO users VALUES (?, ?, ?, ?, ?, ?, NULL)',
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

  /** Also ends the person's sessions and links. With null, nobody can sign in as them. */
  setPassword(id: string, passwordHash: string | null): void {
    this.database.write(() => {
      this.database.run('UPDATE users SET password_hash = ? WHERE id = ?', passwordHash, id)
      this.database.run('DELETE FROM sessions WHERE user_id = ?', id)
      this.database.run('DELETE FROM links WHERE user_id = ?', id)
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

  remove(email: string): User {
    return this.database.write(() => {
      const user = this.require(email)
      this.refuseIfLastAdministrator(user)
      this.setPassword(user.id, null)
      this.database.run('DELETE FROM preferences WHERE owner_id = ?', user.id)
      this.database.run(
        'UPDATE users SET email = NULL, removed_at = ? WHERE id = ?',
        new Date().toISOString(),
        user.id,
      )
      return user
    })
  }

  private refuseIfLastAdministrator(user: User): void {
    const administrators = this.list().filter(({ role }) => role === 'administrator')
    if (user.role === 'administrator' && administrators.length === 1) {
      throw new LakeError(409, `${user.email} is the last administrator. Add another one first.`)
    }
  }
}
