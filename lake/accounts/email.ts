import { domainToASCII, domainToUnicode } from 'node:url'

/**
 * One spelling for each mailbox. Browsers send an international domain as typed or as Punycode,
 * and a dot at the end of a domain changes nothing.
 */
export function normalizeEmail(text: string): string {
  const email = text.trim().normalize('NFC').toLowerCase()
  const [, name, domain = ''] = /^([^@]+)@([^@]+?)\.?$/.exec(email) ?? []
  return name && isDomain(domain) ? `${name}@${domainToUnicode(domain)}` : email
}

/** Takes a normalized email address. */
export function isEmail(email: string): boolean {
  const [, domain] = /^[^\s\p{C}@<>,;]+@(.+)$/u.exec(email) ?? []
  return email.length <= 254 && domain !== undefined && isDomain(domain)
}

function isDomain(text: string): boolean {
  // Node reads the text as part of a URL, so it would drop a path and decode a percent sign.
  return !/[\s/\\?#%]/.test(text) && /^[\w-]+(\.[\w-]+)*$/.test(domainToASCII(text))
}
