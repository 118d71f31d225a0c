import { Secret } from 'otpauth'
import { hashSecret } from '@/platform/random'
import type { Database } from '../store/database'

const CODES_EACH = 10
/** 120 bits, which nobody can guess even from a fast hash. */
const CODE_BYTES = 15

/** Single-use codes that stand in for a lost phone or passkey. Only their hashes are stored. */
export class RecoveryCodes {
  constructor(private readonly database: Database) {}

  /** Replaces the person's codes, and returns the new ones in groups of four characters. */
  renew(userId: string): string[] {
    this.clear(userId)
    return Array.from({ length: CODES_EACH }, () => {
      const code = new Secret({ size: CODE_BYTES }).base32
      this.database.run('INSERT INTO recovery_codes VALUES (?, ?)', userId, hashOf(code))
      return code.toLowerCase().replace(/.{4}(?!$)/g, '$&-')
    })
  }

  use(userId: string, typed: string): boolean {
    const sql = 'DELETE FROM recovery_codes WHERE user_id = ? AND code_hash = ?'
    return this.database.run(sql, userId, hashOf(typed)).changes > 0
  }

  left(userId: string): number {
    return this.database.all('SELECT 1 FROM recovery_codes WHERE user_id = ?', userId).length
  }

  clear(userId: string): void {
    this.database.run('DELETE FROM recovery_codes WHERE user_id = ?', userId)
  }
}

/** A code copied from paper may have any case and separators, and look-alike characters. */
function hashOf(typed: string): string {
  const code = typed.normalize('NFKC').toUpperCase()
  const plain = code.replace(/[^A-Z\d]/g, '').replace(/[1L]/g, 'I')
  return hashSecret(plain.replaceAll('0', 'O').replaceAll('8', 'B'))
}
