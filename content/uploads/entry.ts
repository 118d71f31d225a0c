// Describes how one stored document uses uploads: which it shows, links to or refers to.
import { DRAFT_PREFIX, isAsset, referencesIn, type StoredDocument } from '@/lake'
import { safeHref } from '@/model/rich-text/embeds'
import { oldFilesOf } from '@/model/urls/old-addresses'
import { readFrom } from '@/model/urls/redirects'
import {
  textsIn,
  uploadsIn,
  uploadsLinkedIn,
  valuesIn,
  type UploadPlace,
  type UploadUse,
} from '@/model/uploads'
import { hasPath, publicFrom, type AnyDocument } from '@/model/publishing/visibility'

/** An import makes a redirect for each file of the former site, whether or not a page used it. */
const IMPORTED_REDIRECT = /^redirect-[0-9a-f]{24}$/

export interface Entry {
  id: string
  /** Absent for what is not a page, such as an upload's own document. */
  place?: Omit<UploadPlace, 'state'> & { version: 'published' | 'draft' | 'scheduled' }
  publicFrom: number
  /** An author without a page is seen only on the pages that present them. */
  needsMention: boolean
  shows: UploadUse[]
  /** The uploads that it needs, also in fields that no page shows. */
  uses: string[]
  /** The ids that it references. */
  references: string[]
  presentsAllAuthors: boolean
  /** The paths that it links to. */
  links: string[]
  /** Paths of a former site that lead to an upload. They show it only if a page links to them. */
  formerUrls: { path: string; use: UploadUse }[]
}

export function entryOf(stored: StoredDocument): Entry | undefined {
  if (isAsset(stored)) return stored.isPublic === true ? publicByLink(stored._id) : undefined
  if (stored._type === 'workflow.schedule') return scheduledEntry(stored)
  // Other records that are not content have a dot in their type.
  if (stored._type.includes('.')) return undefined
  return pageEntry(stored, stored._id.startsWith(DRAFT_PREFIX) ? 'draft' : 'published')
}

function pageEntry(document: AnyDocument, version: 'published' | 'draft' | 'scheduled'): Entry {
  const { _id: id, _type: type } = document
  const publishedId = id.replace(DRAFT_PREFIX, '')
  const title = [document.title, document.name, document.from].find(isFilled) ?? ''
  const entry: Entry = {
    ...blank(id),
    place: { id: publishedId, type, title, version },
    publicFrom: publicFrom(document),
  }
  if (type === 'redirect' && IMPORTED_REDIRECT.test(publishedId)) {
    const path = pathOf(String(document.from))
    return {
      ...entry,
      formerUrls: uploadsLinkedIn(String(document.to)).map((use) => ({ path, use })),
    }
  }

  const shown = type === 'service' && !hasPath(document) ? { ...document, content: [] } : document
  const stored = targetsOf(document)
  const visible = shown === document ? stored : targetsOf(shown)
  const referenced = stored.references.filter((each) => /^(image|file)-/.test(each))
  return {
    ...entry,
    needsMention: type === 'author' && !hasPath(document),
    shows: visible.uploads,
    uses: [...new Set([...referenced, ...stored.uploads.map((use) => use.id)])],
    references: visible.references,
    presentsAllAuthors: valuesIn(shown.content).some(isListOfAllAuthors),
    links: [...new Set(textsIn(shown).flatMap(linkedPath))],
    formerUrls: oldFilesOf(document).map(({ address, assetId }) => ({
      path: pathOf(address),
      use: { id: assetId },
    })),
  }
}

const targetsOf = (document: AnyDocument): { uploads: UploadUse[]; references: string[] } => ({
  uploads: uploadsIn(document),
  references: [...referencesIn(document)].map(({ _ref }) => _ref),
})

/** The approved version is in use, but nobody can see it yet. */
function scheduledEntry(schedule: StoredDocument): Entry | undefined {
  const approved = parseDocument(schedule.approved)
  if (!approved) return undefined
  const document = {
    ...approved,
    _id: String(schedule.documentId),
    _type: String(schedule.documentType),
  }
  const { place, uses } = pageEntry(document, 'scheduled')
  return { ...blank(schedule._id), place, uses }
}

const publicByLink = (id: string): Entry => ({
  ...blank(id),
  publicFrom: -Infinity,
  shows: [{ id }],
})

const blank = (id: string): Entry => ({
  id,
  publicFrom: Infinity,
  needsMention: false,
  shows: [],
  uses: [],
  references: [],
  presentsAllAuthors: false,
  links: [],
  formerUrls: [],
})

function isListOfAllAuthors(value: unknown): boolean {
  const { _type, people } = Object(value)
  return _type === 'people' && !(Array.isArray(people) && people.length > 0)
}

function parseDocument(json: unknown): object | undefined {
  try {
    return Object(JSON.parse(String(json)))
  } catch {
    return undefined
  }
}

function linkedPath(text: string): string[] {
  const href = text.includes('/') && !/\s/.test(text.trim()) && safeHref(text)
  return href ? [pathOf(href)] : []
}

const pathOf = (url: string): string => readFrom(url)?.path ?? ''

const isFilled = (value: unknown): value is string => typeof value === 'string' && value !== ''
