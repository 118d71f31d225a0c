// The six-digit codes of an authenticator app (TOTP, RFC 6238), with the settings that every app has.
import { Secret, TOTP } from 'otpauth'

export const newAppSecret = (): string => new Secret({ size: 20 }).base32

/** What the QR code holds. */
export function appAddress(secret: string, issuer: string, label: string): string {
  return new TOTP({ secret, issuer, label }).toString()
}

/** The digits, however they were typed or pasted. Undefined if the text holds a letter or nothing. */
export function digitsIn(typed: string): string | undefined {
  const text = typed.normalize('NFKC').replace(/[\s\p{P}\p{Cf}]/gu, '')
  return /^\d+$/.test(text) ? text : undefined
}

/** The time step of a right code. One step either side is allowed, for slow typing and clocks. */
export function stepOfCode(secret: string, typed: string): number | undefined {
  const totp = new TOTP({ secret })
  const timestamp = Date.now()
  const delta = totp.validate({ token: digitsIn(typed) ?? '', timestamp, window: 1 })
  return delta === null ? undefined : totp.counter({ timestamp }) + delta
}
