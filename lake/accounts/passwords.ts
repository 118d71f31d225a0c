import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto'
import { LakeError } from '../errors'

export const MIN_PASSWORD_LENGTH = 12
const MAX_PASSWORD_LENGTH = 1000

/** One of OWASP's scrypt settings: 32 MB a hash. Each hash records them, so they can rise. */
const COST = { N: 2 ** 15, r: 8, p: 3 }

export function checkLength(password: string): void {
  const { length } = [...password]
  if (length < MIN_PASSWORD_LENGTH || !password.trim()) {
    throw new LakeError(
      400,
      `Choose a password of at least ${MIN_PASSWORD_LENGTH} characters. A few unrelated words work well.`,
    )
  }
  if (length > MAX_PASSWORD_LENGTH) {
    throw new LakeError(400, `A password may have at most ${MAX_PASSWORD_LENGTH} characters.`)
  }
}

export async function hashPassword(password: string): Promise<string> {
  checkLength(password)
  const salt = randomBytes(16).toString('hex')
  const key = await derive(password, salt, COST)
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('hex')].join(':')
}

/** Hashes even if nothing is stored, so that timing does not reveal who has an account. */
export async function verifyPassword(password: string, stored?: string | null): Promise<boolean> {
  const [, N = COST.N, r = COST.r, p = COST.p, salt = '', key = ''] = stored?.split(':') ?? []
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) })
  const expected = Buffer.from(key, 'hex')
  return expected.length === derived.length && timingSafeEqual(expected, derived)
}

function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they encode an accented letter.
    const text = password.normalize('NFKC')
    scrypt(text, salt, 32, { ...cost, maxmem: 256 * cost.N * cost.r }, (error, key) =>
      error ? reject(error) : resolve(key),
    )
  })
}
