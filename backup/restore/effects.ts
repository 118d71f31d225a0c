// Says what a restore changes, by comparing the prepared copy with the present store.
import { isDeepStrictEqual } from 'node:util'
import { DRAFT_PREFIX, isAsset, outlineOf, type StoreCopy, type StoredDocument } from '@/lake'
import { documentHref, isRoutedType } from '@/model/urls/routed-types'
import { counted } from '@/model/counted'
import { fixedPages, isFixedPage } from '@/model/urls/fixed-pages'
import { hasPath, publicFrom } from '@/model/publishing/visibility'
import { contentOf, isWorkflowId } from '@/model/publishing/workflow'
import { UploadUsage } from '@/content/uploads/usage'
import type { PreparedContent } from './prepare'
import type { Documents } from './uploads'
import { grantsPreview } from './workflow'

/** A line of the report. If it has `items`, it is their heading. */
export interface Effect {
  text: string
  items?: string[]
}

const list = (text: string, items: string[]): Effect[] =>
  items.length > 0 ? [{ text, items: [...new Set(items)].sort() }] : []

const number = (text: string, count: number): Effect[] =>
  count > 0 ? [{ text: `${text}: ${count.toLocaleString('en-US')}` }] : []

export function effectsOnContent(prepared: PreparedContent, present?: Documents): Effect[] {
  const { documents, schedules, withoutUpload } = prepared
  return [
    ...(present
      ? comparePages(documents, present)
      : number('Public pages', publicAmong(documents).size)),
    ...list(
      'Without a picture or file that was deleted for good:',
      withoutUpload.flatMap((id) => documents.get(id) ?? []).map(nameOf),
    ),
    ...list('Schedules:', schedules),
  ]
}

function comparePages(restored: Documents, present: Documents): Effect[] {
  const [after, before] = [publicAmong(restored), publicAmong(present)]
  const differs = (document: StoredDocument): boolean => {
    const other = restored.get(document._id)
    return !other || !isDeepStrictEqual(contentOf(document), contentOf(other))
  }
  const drafts = [...present.values()].filter(
    (each) => each._id.startsWith(DRAFT_PREFIX) && !isWorkflowId(each._id) && !grantsPreview(each),
  )
  // Neither a published version nor a draft of it is left.
  const isDeleted = ({ _id }: StoredDocument): boolean => {
    const id = _id.replace(DRAFT_PREFIX, '')
    return !restored.has(id) && !restored.has(DRAFT_PREFIX + id)
  }
  const published = [...present.values()].filter((page) => publicFrom(page) < Infinity)
  const waiting = [...restored.values()].filter((page) => {
    const [from, now] = [publicFrom(page), present.get(page._id)]
    return !after.has(page._id) && from < (now ? publicFrom(now) : Infinity)
  })
  const [pagesAfter, pagesBefore] = [[...after.values()], [...before.values()]]
  const effects = [
    ...list('Public again:', pagesAfter.filter(({ _id }) => !before.has(_id)).map(nameOf)),
    ...list('Public again once its date arrives:', waiting.map(nameOf)),
    ...list(
      'Public in an earlier version:',
      pagesBefore.filter((page) => after.has(page._id) && differs(page)).map(nameOf),
    ),
    ...list(
      'No longer public:',
      pagesBefore.filter((page) => !after.has(page._id) && !isDeleted(page)).map(nameOf),
    ),
    ...list(
      'Pages that are deleted, as they are not in the backup:',
      published.filter(isDeleted).map(nameOf),
    ),
  ]
  return [
    ...(effects.length > 0 ? effects : [{ text: 'No public page changes.' }]),
    ...list(
      'Drafts that lose their later edits:',
      drafts.filter((draft) => differs(draft) && !isDeleted(draft)).map(nameOf),
    ),
    ...list(
      'Drafts that are deleted, as they are not in the backup:',
      drafts.filter(isDeleted).map(nameOf),
    ),
  ]
}

/**
 * Lists the uploads that visitors could see more of after the restore. `copy` must have been
 * prepared.
 */
export function effectsOnUploads(copy: StoreCopy, present: StoreCopy, dataset: string): Effect[] {
  const [after, before] = [new UploadUsage(copy, dataset), new UploadUsage(present, dataset)]
  // A page may still link to an upload that has been deleted.
  const stored = new Set(outlineOf(present.database, dataset).map(({ _id }) => _id))
  const names = [...copy.documents(dataset).values()].filter(isAsset).flatMap((asset) => {
    const { _id: id, originalFilename } = asset
    const [next, now] = [
      after.visibilityOf(id),
      stored.has(id) ? before.visibilityOf(id) : 'private',
    ]
    if (next === 'private' || now === 'public' || next === now) return []
    // Two uploads may have one name.
    return `${originalFilename ?? 'Without a name'}  (${next === 'cropped' ? 'cropped, ' : ''}${id})`
  })
  return list('Files and pictures that are public again:', names)
}

function publicAmong(documents: Documents): Documents {
  return new Map([...documents].filter(([, document]) => publicFrom(document) <= Date.now()))
}

/** Such as `/blog/phishing  Phishing in practice`. */
function nameOf(document: StoredDocument): string {
  const { _type: type, _id: id, title, name, from, path } = document
  if (type === 'settings') return 'The site’s settings'
  if (type === 'redirect') return `${String(from)}  (a redirect)`
  if (isFixedPage(type)) return `${fixedPages[type].path}  ${fixedPages[type].name}`
  const label = [title, name].find((each) => each && typeof each === 'string') ?? id
  return isRoutedType(type) && hasPath(document)
    ? `${documentHref(type, Object(path).current)}  ${label}`
    : `${label}  (${type})`
}

const accountsOf = (store: StoreCopy): string[] =>
  store.users.list().map(({ email, role }) => `${email} (${role})`)

/** By id, since a revoked token's name may have been given to a new one. */
const tokensOf = (store: StoreCopy): Map<string, string> =>
  new Map(store.tokens.list().map(({ id, name, role }) => [id, `the token “${name}” (${role})`]))

const leadsOf = (store: StoreCopy): Set<string> =>
  new Set(
    store
      .datasets()
      .flatMap((dataset) => outlineOf(store.database, dataset))
      .flatMap(({ _id, _type }) => (_type === 'lead' ? _id : [])),
  )

/**
 * Lists the people and tokens that have access in the store `one`, but not the same access in
 * `other`.
 */
function accessOnlyIn(one: StoreCopy, other: StoreCopy): string[] {
  const [accounts, tokens] = [accountsOf(other), tokensOf(other)]
  return [
    ...accountsOf(one).filter((account) => !accounts.includes(account)),
    ...[...tokensOf(one)].flatMap(([id, token]) => (tokens.has(id) ? [] : token)),
  ]
}

/** The accounts whose password, passkeys or authenticator app have been changed since the backup. */
function withEarlierSecrets(copy: StoreCopy, present: StoreCopy): string[] {
  const factorsOf = (store: StoreCopy, id: string): string =>
    String(store.factors.of(id).map(({ key }) => key))
  return copy.users.list().flatMap(({ id, email, passwordHash }) => {
    const now = present.users.byId(id)
    if (!now) return []
    const isSame =
      now.passwordHash === passwordHash && factorsOf(copy, id) === factorsOf(present, id)
    return isSame ? [] : email
  })
}

/** Lists what a full restore undoes besides content: accounts, tokens and leads. */
export function effectsOnTheRest(copy: StoreCopy, present: StoreCopy, dataset: string): Effect[] {
  const [after, before] = [leadsOf(copy), leadsOf(present)]
  const erased = present.erasedUploads(dataset)
  return [
    ...list('Access that comes back:', accessOnlyIn(copy, present)),
    ...list('Access that ends:', accessOnlyIn(present, copy)),
    ...list(
      'An earlier password or two-factor authentication works again for:',
      withEarlierSecrets(copy, present),
    ),
    { text: `Leads that go: ${[...before].filter((id) => !after.has(id)).length}` },
    ...number(
      'Leads that come back, erased ones included',
      [...after].filter((id) => !before.has(id)).length,
    ),
    ...number(
      'Files that were deleted for good and come back',
      outlineOf(copy.database, dataset).filter(({ _id }) => erased.has(_id)).length,
    ),
  ]
}

/** How things stand after everything is replaced. */
export function stateAfter(copy: StoreCopy, heldLeads: number): Effect[] {
  const access = [...accountsOf(copy), ...tokensOf(copy).values()]
  const held = `Mail for ${counted(heldLeads, 'lead')} is held until someone releases it in the Studio’s Inbox.`
  return [
    ...(access.length > 0
      ? list('Accounts and tokens that work after the restore:', access)
      : [{ text: 'The backup has no account and no token.' }]),
    { text: `Leads after the restore: ${leadsOf(copy).size}` },
    { text: 'Every session, one-time link and share link ends.' },
    ...(heldLeads > 0 ? [{ text: held }] : []),
  ]
}
