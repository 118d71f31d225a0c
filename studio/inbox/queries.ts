import { contactFieldNames } from '@/model/leads/contact-form'
import { channels, statuses, statusLabels, UNDELIVERED } from '@/model/leads/lead'
import type { Channel, Lead, Status } from '@/model/leads/lead'

export const folderLabels = { ...statusLabels, all: 'All', undelivered: 'Not delivered' }
export type Folder = keyof typeof folderLabels
/** `paused` counts those of the undelivered leads whose mail is held after a restore. */
export type Counts = Record<Exclude<Folder, 'all'> | 'paused', number>

export type LeadSummary = Pick<
  Lead,
  '_id' | '_createdAt' | 'kind' | 'status' | 'name' | 'company' | 'message' | 'total' | 'currency'
> &
  Pick<Lead, 'progress'> & { isUndelivered?: boolean; questionnaireTitle?: string }

const MAX_WORDS = 12
const SEARCHED = `[${contactFieldNames.join()}, note, source.service, source.referrer, source.firstPage, source.lastArticle, source.utm.source, source.utm.medium, source.utm.campaign, source.utm.term, source.utm.content, questionnaire.title, searchAs]`

function filterOf(folder: Folder): string {
  if (folder === 'all') return '_type == "lead"'
  if (folder === 'undelivered') return `_type == "lead" && status != "spam" && (${UNDELIVERED})`
  return `_type == "lead" && status == "${folder}"`
}

const isPaused = (channel: Channel): string =>
  `(deliveries.${channel}.state == "paused" && !defined(deliveries.${channel}.dismissedAt))`

export const PAUSED_LEADS = `*[_type == "lead" && status != "spam" && (${channels.map(isPaused).join(' || ')})]`

export const countQuery = (folder: Status | 'undelivered'): string =>
  `count(*[${filterOf(folder)}])`

/** How many leads in each folder pass the filters. A failing delivery counts whatever they are. */
export function selectCounts(filters: Filters): Selection {
  const counts = statuses.map((status) => `"${status}": count(${select(status, filters).query})`)
  return {
    query: `{${counts.join()}, "undelivered": ${countQuery('undelivered')}, "paused": count(${PAUSED_LEADS})}`,
    params: select('all', filters).params,
  }
}

export const LEAD_QUERY = '*[_id == $id && _type == "lead"][0]'

/** Each typed word may match any part of a word. Punctuation, even GROQ's `*`, only splits words. */
export function searchPatterns(typed: string): string[] {
  const words = typed.normalize().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  return words.slice(0, MAX_WORDS).map((word) => `*${word}*`)
}

export interface Filters {
  kind: string
  service: string
  /** Days as `YYYY-MM-DD`, in the reader's time zone. Both count. */
  from: string
  to: string
}

export const NO_FILTERS: Filters = { kind: '', service: '', from: '', to: '' }

/** A query for some leads, to be followed by an order or a projection. */
export interface Selection {
  query: string
  params: Record<string, unknown>
}

/** The list, the download and the overview all choose their leads with this. */
export function select(
  folder: Folder,
  { kind, service, from, to }: Filters,
  search = '',
): Selection {
  const patterns = searchPatterns(search)
  // A number is written with or without its country code, so only its last digits are compared.
  const digits = /^[\d\s()+.-]+$/.test(search) ? search.replace(/\D/g, '') : ''
  const phone = digits.length >= 9 ? `*${digits.slice(-9)}*` : undefined
  // JSON has null for a day that is empty or half typed.
  const [start, end] = [`${from}T00:00`, `${to}T23:59:59.999`].map((time) =>
    new Date(time).toJSON(),
  )
  const conditions = [
    kind && 'kind == $kind',
    service && 'source.service == $service',
    start && 'dateTime(_createdAt) >= dateTime($start)',
    end && 'dateTime(_createdAt) <= dateTime($end)',
    patterns.length > 0 && `${SEARCHED} match $patterns${phone ? ' || searchAs match $phone' : ''}`,
  ]
  return {
    query: `*[${filterOf(folder)}]${conditions.map((each) => (each ? `[${each}]` : '')).join('')}`,
    params: { kind, service, start, end, patterns, phone },
  }
}

/** Every lead with one email address, in any status. */
export function selectPerson(email: string): Selection {
  return {
    query: '*[_type == "lead" && lower(email) == $email]',
    params: { email: email.toLowerCase() },
  }
}

/** Newest first. */
export function listQuery({ query }: Selection, length: number): string {
  return `${query} | order(_createdAt desc) [0...${length}]
    {_id, _createdAt, kind, status, name, company, message, total, currency, progress, "questionnaireTitle": questionnaire.title, "isUndelivered": ${UNDELIVERED}}`
}

export const SERVICES_QUERY =
  'array::unique(*[_type == "lead" && status != "spam" && defined(source.service)].source.service)'

/** The leads of the same mailbox under another `+tag`, such as `una+work@` for `una@`. */
export function selectAliases(email: string): Selection {
  const [local = '', domain] = email.toLowerCase().split('@')
  return {
    query: `*[_type == "lead" && lower(email) != $email && string::split(lower(email), "@")[1] == $domain
      && string::split(string::split(lower(email), "@")[0], "+")[0] == $local]`,
    params: { email: email.toLowerCase(), local: local.split('+')[0], domain: domain ?? '' },
  }
}
