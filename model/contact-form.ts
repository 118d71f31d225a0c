// What a visitor may send. Pure and small, as the browser and the server both apply it.

export const ANTISPAM = 'no-spam'
/** A field that people never see. No browser's autofill knows this name. */
export const HONEYPOT = 'leave_blank'

export const limits = { requestBytes: 64 * 1024, message: 10_000, line: 200, email: 254 } as const

export type Problem = 'is required' | 'is invalid' | `is longer than ${string} characters`

export interface Rule {
  required: boolean
  limit: number
  clean: (typed: string) => string
  isValid?: (cleaned: string) => boolean
}

const WORD = "[\\p{L}\\p{M}\\p{N}!#$%&'*+/=?^_`{|}~-]+"
const LABEL = '[\\p{L}\\p{N}](?:[\\p{L}\\p{M}\\p{N}-]*[\\p{L}\\p{M}\\p{N}])?'
const EMAIL = new RegExp(`^${WORD}(?:\\.${WORD})*@(?:${LABEL}\\.)+(?=\\p{L}.)${LABEL}$`, 'u')

/** Keeps line breaks and tabs. Drops other control characters and halves of emoji. */
export function cleanText(typed: string): string {
  return typed
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '')
    .normalize()
    .trim()
}

export function cleanLine(typed: string): string {
  return cleanText(typed).replace(/\s+/g, (gap) => (/[\n\t]/.test(gap) ? ' ' : gap))
}

/** Also mends what pasting and phone keyboards bring: invisible marks and a curly apostrophe. */
export function cleanEmail(typed: string): string {
  return cleanLine(typed.replace(/\p{Cf}/gu, ''))
    .replaceAll('’', "'")
    .toLowerCase()
}

/** One plain address with a dotted domain, so that it can go into a mail header as it is. */
export function isEmail(typed: string): boolean {
  const email = cleanEmail(typed)
  return email.length <= limits.email && EMAIL.test(email)
}

const line = { limit: limits.line, clean: cleanLine }

/** In the order of the contact form. */
export const rules = {
  name: { ...line, required: true },
  email: { required: true, limit: limits.email, clean: cleanEmail, isValid: isEmail },
  company: { ...line, required: false },
  phone: { ...line, required: false },
  message: { required: true, limit: limits.message, clean: cleanText },
} satisfies Record<string, Rule>

export type ContactField = keyof typeof rules
export const contactFields = Object.keys(rules) as ContactField[]

/** What is wrong with a value as it was typed, if anything. */
export function problemWith(rule: Rule, typed: string): Problem | undefined {
  const value = rule.clean(typed)
  if (!value) return rule.required ? 'is required' : undefined
  if ([...value].length > rule.limit) {
    return `is longer than ${rule.limit.toLocaleString('en-US')} characters`
  }
  return rule.isValid?.(value) === false ? 'is invalid' : undefined
}

export const fieldLabels: Record<ContactField, string> = {
  name: 'Name',
  email: 'Email',
  company: 'Company',
  phone: 'Phone',
  message: 'Message',
}

/** A problem, the browser's or the server's, as the sentence under its field. */
export function fieldHint(field: ContactField, problem: string): string {
  if (problem === 'is required') return `Enter your ${field}.`
  if (field === 'email' && problem === 'is invalid')
    return 'Enter an address like jane@example.com.'
  return `${fieldLabels[field]} ${problem}.`
}

export const notices = {
  field: { heading: 'Error in form', text: 'Please check the highlighted field' },
  oops: { heading: 'Oops. Something went wrong.', text: 'Please try again in a moment.' },
  sent: {
    heading: 'Form Submitted',
    text: 'Thank you for contacting us. We will reply to you shortly.',
  },
}
