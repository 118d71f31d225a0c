import type { SanityClient } from '@sanity/client'
import { describeError } from '@/platform/errors'
import { log } from '@/config/log'
import { membersOf, updateReaders } from '@/content/preview/readers'
import type { WorkflowRecord } from '@/model/publishing/workflow'

/** On hosted Sanity, notes who can read each share link. A failure must not hold up a schedule. */
export async function checkShareReaders(
  client: SanityClient,
  records: WorkflowRecord[],
): Promise<void> {
  const shares = records.filter((record) => record._type === 'workflow.share')
  if (shares.length === 0) return
  try {
    const members = await membersOf(client)
    for (const share of shares) {
      await updateReaders(client, { ...share, makerId: share.maker?.id }, members)
    }
  } catch (error) {
    log('share-links.not-checked', { reason: describeError(error) })
  }
}
