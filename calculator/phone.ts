const US_NUMBER = /^(\+?1[ .-]?)?(\(\d{3}\)|\d{3})[ .-]?\d{3}[ .-]?\d{4}$/

/** Whether this is a US number, as typed or as copied from an address book. */
export function isPhoneNumber(text: string): boolean {
  // A copied number often contains direction marks, typographic dashes and no-break spaces.
  const plain = text
    .replace(/\p{Cf}/gu, '')
    .replace(/\s*\p{Pd}\s*/gu, '-')
    .replace(/\s+/g, ' ')
  return US_NUMBER.test(plain.trim())
}
