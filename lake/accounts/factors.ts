import { LakeError } from '../errors'
import type { Database } from '../store/database'
import { RecoveryCodes } from './recovery-codes'

const MAX_FACTORS_EACH = 20

export interface NewFactor {
  id: string
  kind: 'passkey' | 'app'
  name: string
  /** A passkey's public key, or the secret that an authenticator app shares with us. */
  key: string
  /** A passkey's signature counter, or the time step of the last code that was accepted. */
  counter: number
}

export interface Factor extends NewFactor {
  userId: string
  createdAt: number
  usedAt: number | null
}

const SELECT_FACTORS = `SELECT id, user_id AS userId, kind, name, key, counter,
  created_at AS createdAt, used_at AS usedAt FROM factors`

/** The passkeys and authenticator apps that people use for two-factor authentication. */
export class Factors {
  readonly recoveryCodes: RecoveryCodes

  constructor(
    private readonly database: Database,
    readonly areRequired = true,
  ) {
    this.recoveryCodes = new RecoveryCodes(database)
  }

  of(userId: string): Factor[] {
    return this.database.all(`${SELECT_FACTORS} WHERE user_id = ? ORDER BY created_at`, userId)
  }

  has(userId: string): boolean {
    return this.of(userId).length > 0
  }

  byId(id: string): Factor | undefined {
    return this.database.get(`${SELECT_FACTORS} WHERE id = ?`, id)
  }

  /** A person has one app, so a new one replaces the old. */
  add(userId: string, { id, kind, name, key, counter }: NewFactor): void {
    if (kind === 'app') {
      this.database.run("DELETE FROM factors WHERE user_id = ? AND kind = 'app'", userId)
    }
    if (this.of(userId).length >= MAX_FACTORS_EACH) {
      throw new LakeError(409, `You can have at most ${MAX_FACTORS_EACH}. Remove one first.`)
    }
    if (this.byId(id)) throw new LakeError(409, 'This passkey has been added already.')
    const sql = 'INSERT INTO factors VALUES (?, ?, ?, ?, ?, ?, ?, NULL)'
    this.database.run(sql, id, userId, kind, name, key, counter, Date.now())
  }

  markUsed({ id }: Factor, counter: number): void {
    const sql = 'UPDATE factors SET counter = ?, used_at = ? WHERE id = ?'
    this.database.run(sql, counter, Date.now(), id)
  }

  /** The recovery codes go with the last factor. */
  remove({ id, userId }: Factor): void {
    this.database.run('DELETE FROM factors WHERE id = ?', id)
    if (!this.has(userId)) this.recoveryCodes.clear(userId)
  }

  /** Returns whether there was any. */
  clear(userId: string): boolean {
    const factors = this.of(userId)
    for (const factor of factors) this.remove(factor)
    return factors.length > 0
  }

  /** Whether the person must set up a factor before they may do anything else. */
  isMissing(userId: string): boolean {
    return this.areRequired && !this.has(userId)
  }
}
