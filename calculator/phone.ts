import { withoutInvisible } from '@/model/leads/contact-form'

const US_NUMBER = /^(\+?1[ .-]?)?(\(\d{3}\)|\d{3})[ .-]?\d{3}[ .-]?\d{4}$/

/** A number copied from an address book often has typographic dashes, no-break spaces and full-width digits. */
export function plainPhone(text: string): string {
  return withoutInvisible(text)
    .normalize('NFKC')
    .replace(/\s*[\p{Pd}\u2212]\s*/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
}

/** These pass on every site, and need no data. world-phone.ts knows the others. */
export function isUsNumber(text: string): boolean {
  return US_NUMBER.test(plainPhone(text))
}
