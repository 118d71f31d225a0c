import type { SanityClient } from '@sanity/client'
import { auditTime, filter, tap } from 'rxjs'
import { keepListening } from '@/content/cache/listen'
import { DRAFT_PREFIX } from '@/lake'
import { isWorkflowId, workflowQuery, type WorkflowRecord } from '@/model/publishing/workflow'
import { MINUTE, SECOND, type Job } from '@/platform/job'
import { PathKeeper, type PathRow } from './former-paths'
import { checkShareReaders } from './share-links'
import { settle } from './update-records'

/** A change to any version of a document can affect its review, schedule or share link. */
const LISTENED = '*[!(_type in ["sanity.imageAsset", "sanity.fileAsset"])]'

/**
 * A job that carries out schedules, closes reviews and share links whose draft has gone, and records
 * former paths. Each write names the revisions that it is based on, so several servers may run it at
 * once. `client` needs the raw perspective.
 */
export function runWorkflow(client: SanityClient, { isHosted = false } = {}): Job {
  const paths = new PathKeeper(client)

  async function run(): Promise<number> {
    const { query, check } = paths.nextCheck()
    // One request for both, because hosted Sanity counts them.
    const { records, rows } = await client.fetch<{ records: WorkflowRecord[]; rows: PathRow[] }>(
      `{ "records": ${workflowQuery}, "rows": ${query} }`,
    )
    const next = await settle(client, records)
    await check(rows, records)
    if (isHosted) await checkShareReaders(client, records)
    return next
  }

  return {
    // Something scheduled may be waiting for the store to come back.
    longestRetryDelay: 15 * SECOND,
    run: () =>
      run().catch((error) => {
        paths.notice()
        throw error
      }),
    wakeUps: keepListening(client, LISTENED, {
      longestDelay: MINUTE,
      includeAllVersions: true,
    }).pipe(
      filter((event) => {
        const isTyping =
          event.type === 'mutation' &&
          event.transition === 'update' &&
          event.documentId.startsWith(DRAFT_PREFIX) &&
          !isWorkflowId(event.documentId)
        return !isTyping
      }),
      tap((event) => paths.notice(event.type === 'mutation' ? event.documentId : undefined)),
      // An import changes many documents, and hosted Sanity would count a request for each.
      auditTime(SECOND / 4),
    ),
  }
}
