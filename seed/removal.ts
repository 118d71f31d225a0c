// Finds and removes the starter content that nobody has edited, for the Studio and the command.
import { fingerprintOf } from './fingerprint'
import fingerprints from './fingerprints.json'

export interface StarterDocument {
  _id: string
  _type: string
  _rev: string
  [field: string]: unknown
}

export interface StarterQueryResult {
  documents: StarterDocument[]
  /** Each starter author and series, with the documents that refer to it. */
  credits: { _id: string; users: string[] }[]
}

export interface StarterItem {
  group: StarterGroup
  title: string
  /** Why it stays, if it does. */
  kept?: string
  /** The document, or the published home page and its draft. */
  versions: StarterDocument[]
  /** Set for a part of the home page. */
  field?: string
}

/** What the owner can choose to remove. */
export const starterGroups = {
  article: 'Articles',
  series: 'Series',
  author: 'Authors',
  service: 'Services',
  externalForm: 'Questionnaires',
  homePage: 'Parts of the home page',
}

export type StarterGroup = keyof typeof starterGroups

export const ALWAYS_KEPT =
  'Site settings, the top of the home page, the other pages’ headings and the privacy notice stay, for you to rewrite.'

const EDITED = 'it has been edited'

/** The site needs its home page, so only these fields are removed from it. */
export const homePageParts = {
  statistics: 'The statistics',
  offer: 'How we help',
  testing: 'Penetration tests and red team',
  featuredArticles: 'The choice of two articles',
}

/**
 * The fingerprints of starter content, by id or by "homePage.field". There is one for every release
 * that changed it, so never remove any.
 */
const known: Record<string, string[] | undefined> = fingerprints

const ids = [...Object.keys(known).filter((name) => !name.includes('.')), 'homePage']

/** Run this with the raw perspective, since a draft counts as an edit. */
export const starterQuery = `{
  "documents": *[_id in ${JSON.stringify(ids.flatMap((id) => [id, `drafts.${id}`]))}],
  "credits": *[_id in ${JSON.stringify(ids)} && _type in ["author", "series"]] {
    _id, "users": *[references(^._id)]._id
  }
}`

export const isStarter = (name: string, value: unknown): boolean =>
  known[name]?.includes(fingerprintOf(value)) ?? false

export function starterItems(
  { documents, credits }: StarterQueryResult,
  groups = Object.keys(starterGroups),
): StarterItem[] {
  const stored = new Set(documents.map(({ _id }) => _id))
  const isUnedited = (document: StarterDocument): boolean =>
    isStarter(document._id, document) && !stored.has(`drafts.${document._id}`)
  const leaving = new Set(
    documents
      .filter((each) => groups.includes(each._type) && isUnedited(each))
      .map(({ _id }) => _id),
  )
  const whyKept = (document: StarterDocument): string | undefined => {
    if (!isUnedited(document)) return EDITED
    const users = credits.find(({ _id }) => _id === document._id)?.users ?? []
    return users.every((id) => leaving.has(id)) ? undefined : 'content that stays uses it'
  }
  const whole = documents
    .filter(({ _id }) => _id in known)
    .map((document): StarterItem => {
      const title = String(document.name ?? document.title ?? document._id)
      return {
        group: document._type as StarterGroup,
        title,
        kept: whyKept(document),
        versions: [document],
      }
    })
  const home = documents.filter(({ _type }) => _type === 'homePage')
  return [...whole, ...homePageItems(home)].filter(({ group }) => groups.includes(group))
}

/** `versions` are the published home page and its draft. A part leaves both, or neither. */
function homePageItems(versions: StarterDocument[]): StarterItem[] {
  return Object.entries(homePageParts).flatMap(([field, title]): StarterItem[] => {
    const holders = versions.filter((version) => version[field] !== undefined)
    if (holders.length === 0) return []
    const isUnedited = holders.every((version) => isStarter(`homePage.${field}`, version[field]))
    const kept = isUnedited ? undefined : EDITED
    return [{ group: 'homePage', title, kept, versions: holders, field }]
  })
}

/** The mutations of one transaction, which fails if a document has changed since it was listed. */
export function removalOf(items: StarterItem[]): object[] {
  const leaving = items.filter(({ kept }) => !kept)
  const versions = new Set(leaving.flatMap((item) => item.versions))
  return [
    // A deletion cannot name a revision, so an empty patch does.
    ...[...versions].map(({ _id, _rev }) => ({
      patch: { id: _id, ifRevisionID: _rev, unset: [] },
    })),
    ...leaving.flatMap(({ versions, field }) =>
      versions.map(({ _id: id }) =>
        field ? { patch: { id, unset: [field] } } : { delete: { id } },
      ),
    ),
  ]
}
