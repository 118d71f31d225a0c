// What is public when. Pages, uploads, the worker, the dialogs and the Scheduled list all ask here.
import { routedTypes, isRoutedType } from '../urls/routed-types'
import { isFixedPage } from '../urls/fixed-pages'

export interface AnyDocument {
  _id: string
  _type: string
  [field: string]: unknown
}

export const hasPath = (document: AnyDocument): boolean =>
  typeof Object(document.path).current === 'string' && Object(document.path).current.trim() !== ''

/**
 * The time, in milliseconds, from which visitors can see a stored document. It is Infinity for a
 * draft, and for anything else that no page shows.
 */
export function publicFrom(document: AnyDocument): number {
  const { _id: id, _type: type } = document
  if (/^(drafts|versions)\./.test(id)) return Infinity
  if (type === 'settings' || isFixedPage(type)) return id === type ? -Infinity : Infinity
  if (type === 'redirect') return -Infinity
  if (!isRoutedType(type)) return Infinity
  if (!hasPath(document) && !routedTypes[type].optional) return Infinity
  return datedFrom(document)
}

/** The time before which a version stays hidden even once it is published. Only articles have one. */
export function datedFrom(version: Record<string, unknown>): number {
  if (version._type !== 'article') return -Infinity
  // A script may leave the date out.
  return storedTime(version.date) ?? storedTime(version._createdAt) ?? Infinity
}

/** A time without a zone is in UTC, so that the server and every browser read it alike. */
function storedTime(value: unknown): number | undefined {
  if (typeof value !== 'string') return undefined
  const time = Date.parse(value.replace(/^(\d{4}-\d\d-\d\d)[T ]([\d:.]+)$/, '$1T$2Z'))
  return Number.isNaN(time) ? undefined : time
}

/** The three things that decide what visitors see of one document. */
export interface Plan {
  live: AnyDocument | null
  change?: { at: number; version: AnyDocument }
  takeDownAt?: number
}

export interface Step {
  /** An article's date arrives, a scheduled version is published, or the document is unpublished. */
  kind: 'appear' | 'change' | 'take-down'
  at: number
  /** The version that visitors see from then on. */
  shows: AnyDocument | null
  /** When the worker must write it. Nothing is written for an article to appear. */
  dueAt: number
  /** The take-down comes first, so this step never happens. */
  isCutOff: boolean
}

/** A correction is stored this long before its article appears, so the old text is never seen. */
const HEAD_START_MILLISECONDS = 60_000

/**
 * What visitors see of a document, and from when, in order of time. There are three rules. No version
 * is seen before its own date. A scheduled version never hides the live one: that stays until the new
 * one can be seen. And nothing comes after a take-down.
 */
export function timeline({ live, change, takeDownAt = Infinity }: Plan): Step[] {
  const steps: Step[] = []
  const add = (kind: Step['kind'], at: number, shows: Step['shows'], dueAt: number): void => {
    const isCutOff = kind !== 'take-down' && at >= takeDownAt
    if (Number.isFinite(at)) steps.push({ kind, at, shows, dueAt, isCutOff })
  }
  const liveFrom = live ? datedFrom(live) : Infinity
  const changeFrom = change ? Math.max(change.at, datedFrom(change.version)) : Infinity

  if (live && change && changeFrom <= liveFrom) {
    // The scheduled version replaces the live one before that would have appeared.
    const staysHidden = datedFrom(change.version) >= change.at
    const latest = staysHidden ? liveFrom - HEAD_START_MILLISECONDS : Infinity
    add('change', change.at, null, Math.min(change.at, latest))
    add('appear', changeFrom, change.version, Infinity)
  } else {
    add('appear', liveFrom, live, Infinity)
    if (change) add('change', changeFrom, change.version, changeFrom)
  }
  add('take-down', takeDownAt, null, takeDownAt)
  return steps.sort((one, other) => one.at - other.at)
}
