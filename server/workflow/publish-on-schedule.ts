// Publishes an approved version or takes a document down, in the transaction that ends its schedule.
import { isDeepStrictEqual } from 'node:util'
import type { SanityClient } from '@sanity/client'
import { describeError } from '@/platform/errors'
import { log } from '@/config/log'
import { asPublished } from '@/lake'
import { formerPathsOnPublish } from '@/model/urls/former-paths'
import {
  approvedVersion,
  changesBetween,
  obstacleTo,
  readPublication,
  scheduleOf,
  stepsOf,
  takenDown,
  withoutRecord,
  withRecord,
  type Publication,
  type Version,
} from '@/model/publishing/publication'
import { contentOf, scheduleId, type Schedule } from '@/model/publishing/workflow'

/** When the worker must next write for this document. It needs only the versions' dates. */
export function nextDueTime(publication: Publication): number {
  const { id, live, records } = publication
  const change = scheduleOf(publication, 'publish')
  // A schedule that can no longer work fails now, so that editors learn of it before it is due.
  if (change && obstacleTo(change, publication)) return 0
  if (!live && records.some(({ _id }) => _id === scheduleId('unpublish', id))) return 0
  const steps = stepsOf(publication, Date.now()).filter(({ isCutOff }) => !isCutOff)
  return Math.min(...steps.map(({ dueAt }) => dueAt))
}

/**
 * Does all that is due in one transaction, so that after downtime a version is not public even for
 * a moment if its take-down has passed too. Throws if trying again may help.
 */
export async function carryOut(client: SanityClient, id: string): Promise<void> {
  const stored = await readPublication(client, id, [])
  const now = Date.now()
  const due = stepsOf(stored, now).filter(({ dueAt, isCutOff }) => dueAt <= now && !isCutOff)
  const isDue = (kind: string): boolean => due.some((step) => step.kind === kind)
  const changed = await afterChange(client, stored, isDue('change'))
  // A take-down ends when there is nothing to take down, before a scheduled version could revive it.
  const kept = stored.live ? changed : withoutRecord(changed, scheduleId('unpublish', id))
  const next = isDue('take-down') ? takenDown(kept) : kept

  const refusal = await write(client, stored, next)
  if (!refusal) return
  // If both were due, either may be at fault, so they are tried one after the other.
  const areBothDue = isDue('change') && isDue('take-down')
  const reason = areBothDue ? await write(client, stored, changed) : refusal
  const schedule = scheduleOf(stored, isDue('change') ? 'publish' : 'unpublish')
  const isStuck =
    reason && schedule && (await write(client, stored, failed(stored, schedule, reason)))
  if (areBothDue && !isStuck) await carryOut(client, id)
}

/** Returns the store's reason if it refuses. A change made meanwhile starts another round. */
async function write(
  client: SanityClient,
  stored: Publication,
  next: Publication,
): Promise<string | undefined> {
  const changes = changesBetween(stored, next)
  if (changes.length === 0) return undefined
  try {
    await client.mutate(changes, { returnDocuments: false })
  } catch (error) {
    if (![400, 404, 409].includes(Object(error).statusCode)) throw error
    const isSame = isDeepStrictEqual(await readPublication(client, stored.id, []), stored)
    if (isSame) return `The store refused it: ${describeError(error)}`
    await carryOut(client, stored.id)
    return undefined
  }
  for (const { _id: id } of stored.records.filter((record) => !next.records.includes(record))) {
    const { failure } = Object(next.records.find(({ _id }) => _id === id))
    if (failure) log('schedule.failed', { id, reason: failure })
    else log('schedule.ran', { id })
  }
  return undefined
}

function failed(publication: Publication, schedule: Schedule, failure: string): Publication {
  return withRecord(publication, { ...schedule, failure, mail: { state: 'pending' } })
}

async function afterChange(
  client: SanityClient,
  stored: Publication,
  isDue: boolean,
): Promise<Publication> {
  const { id, live, draft } = stored
  const change = scheduleOf(stored, 'publish')
  if (!change) return stored
  const approved = approvedVersion(change)
  const version = approved && (asPublished(id, approved) as Version)
  const says = (one: object | null, other: object | undefined): boolean =>
    Boolean(one && other) && isDeepStrictEqual(contentOf(one!), contentOf(other!))
  const ended = withoutRecord(stored, change._id)

  const obstacle = obstacleTo(change, stored)
  if (obstacle) {
    return change.endsOnPublish || says(live, version) ? ended : failed(stored, change, obstacle)
  }
  if (!isDue || !version) return stored
  const rival = await client.fetch<string | null>(
    `*[_type == $type && path.current == $path && defined($path) && _id != $id
      && !(_id in path("drafts.**"))][0] { "title": coalesce(name, title, _id) }.title`,
    { type: version._type, path: Object(version.path).current ?? null, id },
  )
  if (rival) return failed(stored, change, `“${rival}” has taken its path.`)

  const formerPaths = formerPathsOnPublish(version, live)
  return {
    ...ended,
    live: formerPaths.length > 0 ? { ...version, formerPaths } : version,
    // A draft that was edited after the approval stays, for someone to check.
    draft: says(draft, approved) ? null : draft,
  }
}
