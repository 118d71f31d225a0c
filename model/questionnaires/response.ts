// A questionnaire's response as it is stored on a lead, and how two people's changes to it merge.
import { otherAnswersTo, type Entries } from './answers'
import type { Section } from './questions'

export const progressLabels = { invited: 'Invited', started: 'Started', finished: 'Finished' }

export const DEFAULT_LINK_DAYS = 30

/** Lists, and not objects by key, because hosted Sanity limits how many field names a dataset has. */
export interface Entry {
  field: string
  values: string[]
}

export interface ResponseFile {
  _key: string
  field: string
  name: string
  size: number
  asset: { _type: 'reference'; _ref: string }
}

export interface ResponseLink {
  /** The SHA-256 of the link's secret, in hex. The secret itself is never stored. */
  hash: string
  expiresAt: string
  /** The member of staff who was shown the link. It stops working if they are removed. */
  shownTo?: string
  /** It only downloads the PDF, once. Staff make such a link to get it. */
  isDownload?: boolean
}

export interface Answered {
  entries?: Entry[]
  /** Answers that someone replaced without having seen them. */
  otherEntries?: Entry[]
  files?: ResponseFile[]
}

export interface QuestionnaireResponse extends Answered {
  /** The questions as they were asked. */
  questionnaire: { id: string; title: string; language?: string; sections: Section[] }
  progress: keyof typeof progressLabels
  /** It came from the questionnaire's public page. */
  isUninvited?: boolean
  links?: ResponseLink[]
  /** When the link in the invitation mail expires. The server makes that link as it sends. */
  inviteUntil?: string
  finishedAt?: string
}

export function entriesOf({ entries = [], otherEntries = [], files = [] }: Answered): Entries {
  const all = new Map(entries.map(({ field, values }) => [field, values]))
  for (const { field, name } of files) all.set(field, [...(all.get(field) ?? []), name])
  for (const { field, values } of otherEntries)
    all.set(otherAnswersTo(field), [...(all.get(otherAnswersTo(field)) ?? []), ...values])
  return all
}

export const asStored = (entries: Entries): Entry[] =>
  [...entries].map(([field, values]) => ({ field, values }))

export interface Change {
  field: string
  /** Null removes the field, as when its row is removed. */
  values: string[] | null
  /** The digests of what the sender has seen or written in this field. */
  seen: string[]
}

/** A short checksum, which tells whether someone has seen an answer without sending it back. */
export function digestOf(values: string[] = []): string {
  let hash = 0
  for (const character of values.filter(Boolean).join('\0'))
    hash = (Math.imul(hash, 31) + character.codePointAt(0)!) >>> 0
  return hash.toString(36)
}

/** The last change wins. An answer that it replaces unseen is kept beside it, so nothing is lost. */
export function withChanges(answered: Answered, changes: Change[]): Required<Answered> {
  const entries = new Map((answered.entries ?? []).map(({ field, values }) => [field, values]))
  let { otherEntries = [], files = [] } = answered
  for (const { field, values, seen } of changes) {
    const stored = entries.get(field) ?? []
    const isUnseen = !seen.includes(digestOf(stored))
    if (values === null) {
      // A row that a colleague has just filled in is not removed from under them.
      if (isUnseen && stored.some(Boolean)) continue
      entries.delete(field)
      files = files.filter((file) => file.field !== field)
      otherEntries = otherEntries.filter((other) => other.field !== field)
      continue
    }
    entries.set(field, values)
    if (!isUnseen || isPartOf(stored, values)) continue
    // Someone who is still typing sends ever longer texts, of which the last is enough.
    const isOutgrown = (other: Entry): boolean =>
      other.field === field && isPartOf(other.values, stored)
    otherEntries = [
      ...otherEntries.filter((other) => !isOutgrown(other)),
      { field, values: stored },
    ]
  }
  otherEntries = otherEntries.filter(
    ({ field, values }) => !isPartOf(values, entries.get(field) ?? []),
  )
  return { entries: asStored(entries), otherEntries, files }
}

/** Whether one answer says nothing that the other does not. Only a sentence counts as continued, never a number. */
function isPartOf(part: string[], whole: string[]): boolean {
  const isContinued = (value: string, longer: string): boolean =>
    longer === value || (/\s/.test(longer) && /\p{L}/u.test(value) && longer.startsWith(value))
  return part.filter(Boolean).every((value) => whole.some((each) => isContinued(value, each)))
}

export const ANSWER_PAGE = '/form/for/'
export const ANSWER_API = '/api/answers/'

/** A link's token names its lead, so that the lead is found without a search. */
export const tokenFor = (leadId: string, secret: string): string =>
  leadId.replace('lead.', '') + secret

export function parseToken(token: string): { id: string; secret: string } | undefined {
  const [, id, secret] = /^([\da-f]{32})([\dA-Za-z]{32,64})$/.exec(token) ?? []
  return secret ? { id: `lead.${id}`, secret } : undefined
}

export const isPersonalLink = (path: string): boolean =>
  path.startsWith(ANSWER_PAGE) && /^[^/]+$/.test(path.slice(ANSWER_PAGE.length))
