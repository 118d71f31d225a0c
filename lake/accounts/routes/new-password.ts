import { checkLength, hashPassword } from '../passwords'
import { weaknessOf } from '../weak-passwords'
import { LakeError } from '../../errors'
import type { Services, Visit } from './page-request'

interface Person {
  name: string
  email: string
}

/** Hashes a password chosen in a form, or throws a 400 with advice. */
export async function hashNewPassword(
  services: Services,
  visit: Visit,
  person: Person,
  password: string,
): Promise<string> {
  checkLength(password)
  return services.passwords.inTurn(visit, async () => {
    const siteWords = services.options.siteWords?.() ?? []
    const weakness = await weaknessOf(password, [...siteWords, person.name, person.email])
    if (weakness) throw new LakeError(400, weakness)
    return hashPassword(password)
  })
}

/**
 * The message of an error that the person can correct in the form. Any other error is thrown again.
 */
export function mistakeIn(error: unknown): string {
  if (error instanceof LakeError && [400, 409, 429].includes(error.status)) return error.message
  throw error
}
