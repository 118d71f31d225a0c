// Makes an earlier version the draft. It uses only Sanity's documented API, so it suits both stores.
import type { SanityClient } from '@sanity/client'
import type { SanityDocument } from 'sanity'
import { titleOf } from '../titles'
import { referencedIds, restoredDraft } from './restored-draft'

/** Stands for a revision, and means the version that was deleted. */
export const LAST_REVISION = 'lastRevision'

export interface Restored {
  title: string
  wasDeleted: boolean
  notes: string[]
}

export async function restore(
  client: SanityClient,
  id: string,
  revision: string,
): Promise<Restored> {
  const draftId = `drafts.${id}`
  const ids = [draftId, id]
  const current = await client.getDocuments(ids)
  const wasDeleted = revision === LAST_REVISION || !current.some(Boolean)
  const [draft = null, published = null] = wasDeleted ? await deletedVersions(client, ids) : current
  const version =
    revision === LAST_REVISION
      ? (draft ?? published)
      : (await versionsAt(client, ids, { revision })).find((each) => each?._rev === revision)
  if (!version) throw new Error('The history no longer holds this version.')

  const existing = await client.fetch<string[]>(
    '*[_id in $ids]._id',
    { ids: referencedIds([version, draft, published]) },
    { perspective: 'raw' },
  )
  const present = { draft, published, isDeleted: wasDeleted, existingIds: new Set(existing) }
  const { fields, notes } = restoredDraft(version, present)
  const target = { publishedId: id, attributes: { ...fields, _id: draftId, _type: version._type } }
  await client.action(
    wasDeleted
      ? { actionType: 'sanity.action.document.create', ...target, ifExists: 'fail' }
      : { actionType: 'sanity.action.document.replaceDraft', ...target },
  )
  return { title: titleOf(version), wasDeleted, notes }
}

/** Leaves out a version that went before the last deletion, such as a draft that was discarded. */
async function deletedVersions(
  client: SanityClient,
  ids: string[],
): Promise<(SanityDocument | null)[]> {
  const [versions, line] = await Promise.all([
    versionsAt(client, ids, { lastRevision: 'true' }),
    client.request<string>({
      uri: historyPath(client, 'transactions', ids),
      query: { excludeContent: 'true', reverse: 'true', limit: '1' },
    }),
  ])
  const deletedIds: string[] = line ? JSON.parse(line).documentIDs : []
  return versions.map((version) => (version && deletedIds.includes(version._id) ? version : null))
}

/** In the order of `ids`. */
async function versionsAt(
  client: SanityClient,
  ids: string[],
  query: Record<string, string>,
): Promise<(SanityDocument | null)[]> {
  const uri = historyPath(client, 'documents', ids)
  const { documents } = await client.request<{ documents: SanityDocument[] }>({ uri, query })
  return ids.map((id) => documents.find(({ _id }) => _id === id) ?? null)
}

const historyPath = (client: SanityClient, kind: string, ids: string[]): string =>
  `/data/history/${client.config().dataset}/${kind}/${ids.join(',')}`
