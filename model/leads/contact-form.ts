// The contact form's fields and their validation, which the browser and the server both apply.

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

/** Removes what pasting brings in unseen: direction marks, joiners, variation selectors, fillers. */
export function withoutInvisible(typed: string): string {
  return typed.replace(/[\p{Cf}\p{Default_Ignorable_Code_Point}\u2800\ufffc]|(?!\s)\p{Cc}/gu, '')
}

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

/** For email addresses and numbers. Names and messages need their joiners, in Persian or in emoji. */
function cleanCode(typed: string): string {
  return cleanLine(withoutInvisible(typed))
}

/** Also straightens the curly apostrophe that a phone's keyboard types. */
export function cleanEmail(typed: string): string {
  return cleanCode(typed).replaceAll('’', "'").toLowerCase()
}

/** One plain email address with a dotted domain, so that it can go into a mail header as it is. */
export function isEmail(typed: string): boolean {
  const email = cleanEmail(typed)
  return email.length <= limits.email && EMAIL.test(email)
}

export interface FieldOptions extends Rule {
  label: string
  input: 'text' | 'email' | 'tel' | 'textarea'
  /** The name under which a browser offers to fill it in. */
  autoComplete?: string
}

const line = { input: 'text', required: false, limit: limits.line, clean: cleanLine } as const
const paragraphs = { ...line, input: 'textarea', limit: limits.message, clean: cleanText } as const

const fields = {
  name: { ...line, label: 'Name', autoComplete: 'name', required: true },
  email: {
    label: 'Email',
    input: 'email',
    autoComplete: 'email',
    required: true,
    limit: limits.email,
    clean: cleanEmail,
    isValid: isEmail,
  },
  company: { ...line, label: 'Company', autoComplete: 'organization' },
  phone: { ...line, label: 'Phone', input: 'tel', autoComplete: 'tel', clean: cleanCode },
  message: { ...paragraphs, label: 'Message', required: true },
} satisfies Record<string, FieldOptions>

export type ContactField = keyof typeof fields

/** The form, its validation, the stored lead, mail, the webhook, the inbox and CSV all follow this. */
export const contactFields: Record<ContactField, FieldOptions> = fields

export const contactFieldNames = Object.keys(fields) as ContactField[]

/** What is wrong with a value as it was typed, if anything. */
export function problemWith(rule: Rule, typed: string): Problem | undefined {
  const value = rule.clean(typed)
  if (rule.required && !cleanCode(value)) return 'is required'
  if (!value) return undefined
  if ([...value].length > rule.limit) {
    return `is longer than ${rule.limit.toLocaleString('en-US')} characters`
  }
  return rule.isValid?.(value) === false ? 'is invalid' : undefined
}
