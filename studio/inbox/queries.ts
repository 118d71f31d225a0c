import { contactFieldNames } from '@/model/contact-form'
import { statuses, statusLabels, UNDELIVERED, type Lead, type Status } from '@/model/lead'

export const folderLabels = { ...statusLabels, all: 'All', undelivered: 'Not delivered' }
export type Folder = keyof typeof folderLabels
export type Counts = Record<Exclude<Folder, 'all'>, number>

export type LeadSummary = Pick<
  Lead,
  '_id' | '_createdAt' | 'kind' | 'status' | 'name' | 'company' | 'message' | 'total'
> & { isUndelivered?: boolean }

const MAX_WORDS = 12
const SEARCHED = `[${contactFieldNames.join()}, note, source.service, searchAs]`

function filterOf(folder: Folder): string {
  if (folder === 'all') return '_type == "lead"'
  if (folder === 'undelivered') return `_type == "lead" && status != "spam" && (${UNDELIVERED})`
  return `_type == "lead" && status == "${folder}"`
}

export const countQuery = (folder: Status | 'undelivered'): string =>
  `count(*[${filterOf(folder)}])`

export const COUNTS_QUERY = `{${[...statuses, 'undelivered' as const]
  .map((folder) => `"${folder}": ${countQuery(folder)}`)
  .join()}}`

export const LEAD_QUERY = '*[_id == $id && _type == "lead"][0]'

/** Each typed word may match any part of a word. Punctuation, even GROQ's `*`, only splits words. */
export function searchPatterns(typed: string): string[] {
  const words = typed.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  return words.slice(0, MAX_WORDS).map((word) => `*${word}*`)
}

/** Newest first. It takes `searchPatterns` as `$patterns`. */
export function listQuery(folder: Folder, isSearch: boolean, length: number): string {
  return `*[${filterOf(folder)}]${isSearch ? `[${SEARCHED} match $patterns]` : ''}
    | order(_createdAt desc) [0...${length}]
    {_id, _createdAt, kind, status, name, company, message, total, "isUndelivered": ${UNDELIVERED}}`
}
