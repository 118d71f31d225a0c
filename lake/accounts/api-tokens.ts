import { LakeError } from '../errors'
import { hashSecret, randomId, randomSecret } from '@/platform/random'
import type { Database } from '../store/database'
import { HOST_IDENTITY, type Identity, type Role } from './roles'

export interface Token extends Identity {
  createdAt: string
}

const SELECT_TOKENS = "SELECT 'token' AS kind, id, name, role, created_at AS createdAt FROM tokens"

/** API tokens. Only their hashes are stored. */
export class Tokens {
  /** The host application's own token. It is never stored, and ends with the process. */
  readonly host = `sk${randomSecret()}`
  private readonly hostHash = hashSecret(this.host)

  constructor(private readonly database: Database) {}

  list(): Token[] {
    return this.database.all<Token>(`${SELECT_TOKENS} ORDER BY name`)
  }

  create(givenName: string, role: Role): string {
    const name = givenName.trim()
    if (!/^\P{Cc}{1,100}$/u.test(name)) {
      throw new LakeError(400, 'A token needs a name of 1 to 100 characters, on one line.')
    }
    const secret = `sk${randomSecret()}`
    const { changes } = this.database.run(
      'INSERT OR IGNORE INTO tokens VALUES (?, ?, ?, ?, ?)',
      `t${randomId(11)}`,
      name,
      role,
      hashSecret(secret),
      new Date().toISOString(),
    )
    if (changes === 0) throw new LakeError(409, `There is already a token named "${name}".`)
    return secret
  }

  revoke(name: string): void {
    const { changes } = this.database.run('DELETE FROM tokens WHERE name = ?', name.trim())
    if (changes === 0) throw new LakeError(404, `There is no token named "${name.trim()}".`)
  }

  identityOf(secret: string): Identity | undefined {
    const hash = hashSecret(secret)
    if (hash === this.hostHash) return HOST_IDENTITY
    return this.database.get<Token>(`${SELECT_TOKENS} WHERE secret_hash = ?`, hash)
  }
}
