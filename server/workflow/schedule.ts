// Publishes an approved version or takes a document down, in the transaction that ends its schedule.
import { isDeepStrictEqual } from 'node:util'
import type { Mutation, SanityClient, SanityDocument } from '@sanity/client'
import { describeError, log } from '@/config/log'
import { asPublished, DRAFT_PREFIX, type JsonObject } from '@/lake'
import { everyPublishedPath, formerPathsOnPublish } from '@/model/former-paths'
import { contentOf, type Schedule } from '@/model/workflow'

/** Fails its transaction if the document has changed since it was read. */
export const guard = ({ _id, _rev }: { _id: string; _rev: string }): Mutation => ({
  patch: { id: _id, ifRevisionID: _rev, unset: [] },
})

interface Stored {
  schedule: Schedule | null
  live: SanityDocument | null
  draft: SanityDocument | null
}

/** Returns why it cannot be done, if so. Throws if trying again may help. */
export async function carryOut(client: SanityClient, due: Schedule): Promise<string | undefined> {
  const stored = await read(client, due)
  const { schedule, live, draft } = stored
  // Another instance has done it, or someone has moved it.
  if (schedule?._rev !== due._rev) return undefined
  const changes =
    schedule.action === 'publish'
      ? await publishing(client, schedule, stored)
      : unpublishing(stored)
  if (typeof changes === 'string') return changes

  const guards = [schedule, live, draft].flatMap((document) => (document ? guard(document) : []))
  try {
    await client.mutate([...guards, ...changes, { delete: { id: due._id } }], {
      returnDocuments: false,
    })
    log('schedule.ran', { id: due._id })
    return undefined
  } catch (error) {
    if (![400, 404, 409].includes(Object(error).statusCode)) throw error
    const isSame = isDeepStrictEqual(await read(client, due), stored)
    return isSame ? `The store refused it: ${describeError(error)}` : carryOut(client, due)
  }
}

async function read(client: SanityClient, { _id, documentId }: Schedule): Promise<Stored> {
  const [schedule, live, draft] = await client.getDocuments([
    _id,
    documentId,
    DRAFT_PREFIX + documentId,
  ])
  return { schedule, live, draft } as Stored
}

async function publishing(
  client: SanityClient,
  { documentId, approved: json, liveRevision }: Schedule,
  { live, draft }: Stored,
): Promise<Mutation[] | string> {
  const approved = parse(json)
  if (!approved) return 'The approved version cannot be read.'
  if (!live && !draft) return 'It has been deleted.'
  const { _rev, _system, ...next } = asPublished(documentId, approved)
  if ((live?._rev ?? null) !== liveRevision) {
    const isLiveAlready = live && isDeepStrictEqual(contentOf(live), contentOf(next))
    return isLiveAlready
      ? []
      : 'The live version was changed or taken down after this was approved, and publishing would undo that.'
  }
  const rival = await client.fetch<string | null>(
    `*[_type == $type && path.current == $path && defined($path) && _id != $documentId
      && !(_id in path("drafts.**"))][0] { "title": coalesce(name, title, _id) }.title`,
    { type: approved._type, path: Object(approved.path).current ?? null, documentId },
  )
  if (rival) return `“${rival}” has taken its path.`

  const formerPaths = formerPathsOnPublish(approved, live)
  if (formerPaths.length > 0) next.formerPaths = formerPaths
  // An article is hidden until its date, and a change must not take it off the site.
  if (next._type === 'article' && Date.parse(String(next.date)) > Date.now()) {
    next.date = new Date().toISOString()
  }
  // A draft that was edited after the approval stays, for someone to check.
  const isApproved = draft && isDeepStrictEqual(contentOf(draft), contentOf(approved))
  const document = next as SanityDocument
  return [
    live ? { createOrReplace: document } : { create: document },
    ...(isApproved ? [{ delete: { id: draft._id } }] : []),
  ]
}

function unpublishing({ live, draft }: Stored): Mutation[] {
  if (!live) return []
  const { _rev, _updatedAt, ...copy } = live
  const id = DRAFT_PREFIX + live._id
  // If it is published again under another path, the old path must redirect to it.
  const formerPaths = everyPublishedPath(draft, live)
  return [
    { createIfNotExists: { ...copy, _id: id } },
    ...(formerPaths.length > 0 ? [{ patch: { id, set: { formerPaths } } }] : []),
    { delete: { id: live._id } },
  ]
}

function parse(json: string | undefined): JsonObject | undefined {
  try {
    return Object(JSON.parse(json ?? ''))
  } catch {
    return undefined
  }
}
