import { createHash, randomBytes } from 'node:crypto'

/** Letters and digits only, so it is safe in ids and URLs, and a double click selects it all. */
export function randomId(length = 22): string {
  return randomBytes(length * 2)
    .toString('base64url')
    .replace(/[-_]/g, '')
    .slice(0, length)
}

export function randomSecret(): string {
  return randomId(44)
}

/** A fast hash is enough for secrets that we made ourselves: they cannot be guessed. */
export function hashSecret(secret: string): string {
  return createHash('sha256').update(secret).digest('hex')
}
