import { withoutInvisible } from '@/model/contact-form'

const US_NUMBER = /^(\+?1[ .-]?)?(\(\d{3}\)|\d{3})[ .-]?\d{3}[ .-]?\d{4}$/

/** Whether this is a US number, as typed or as copied from an address book. */
export function isPhoneNumber(text: string): boolean {
  // A copied number often contains typographic dashes, no-break spaces and full-width digits.
  const plain = withoutInvisible(text)
    .normalize('NFKC')
    .replace(/\s*[\p{Pd}\u2212]\s*/gu, '-')
    .replace(/\s+/g, ' ')
  return US_NUMBER.test(plain.trim())
}
