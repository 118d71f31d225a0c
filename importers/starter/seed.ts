import { DRAFT_PREFIX, headOf, HOST_IDENTITY, isAsset, type Lake } from '@/lake'
import { embeddedDataset } from '@/server/store/datasets/embedded-dataset'
import { importContent } from '../sanity/import-content'

/**
 * Loads the starter content into a dataset that has never been written to, so what an owner
 * deletes stays deleted. It arrives in one transaction, so it is never half loaded.
 */
export async function seedIfNew(lake: Lake, dataset: string): Promise<void> {
  if (headOf(lake.database, dataset) > 0) return
  // Only a first start needs the Markdown converter, which would otherwise stay in memory.
  const { starterContent } = await import('./starter-content')
  await importContent(embeddedDataset(lake, dataset), starterContent())
  await publishFromDrafts(lake, dataset)
}

/** The Studio's "Review changes" shows a whole document as new unless it once was a draft. */
async function publishFromDrafts(lake: Lake, dataset: string): Promise<void> {
  const request = { dataset, identity: HOST_IDENTITY }
  const documents = [...lake.snapshot(dataset)].filter((document) => !isAsset(document))
  await lake.writer.mutate(
    request,
    documents.map((document) => ({ create: { ...document, _id: DRAFT_PREFIX + document._id } })),
  )
  await lake.writer.act(
    request,
    documents.map(({ _id }) => ({
      actionType: 'sanity.action.document.publish',
      draftId: DRAFT_PREFIX + _id,
      publishedId: _id,
    })),
  )
}
