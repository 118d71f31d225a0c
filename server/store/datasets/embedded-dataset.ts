import {
  fileNameOf,
  HOST_IDENTITY,
  outlineOf,
  readDocument,
  storeAsset,
  type Lake,
  type NewDocument,
} from '@/lake'
import { mutationsFor, transactionIdFor, type Dataset } from './dataset'

/** A commit is one transaction, however large, and new assets appear only with it. */
export function embeddedDataset(lake: Lake, dataset: string): Dataset {
  const addedAssets: NewDocument[] = []
  return {
    name: dataset,
    async fetch(query, perspective, params = {}) {
      const job = { kind: 'query', dataset, query, params, perspective, sourceMap: false } as const
      return JSON.parse((await lake.queries.run(HOST_IDENTITY, job)).result)
    },
    mutate: (mutations) => lake.writer.mutate({ dataset, identity: HOST_IDENTITY }, mutations),
    documents: async () => [...lake.snapshot(dataset)],
    outline: async () => outlineOf(lake.database, dataset),
    readAsset: ({ _id }) =>
      lake.files.read(dataset, fileNameOf(_id) ?? '').catch(() => {
        throw new Error(`the file of the asset "${_id}" is missing`)
      }),
    addAsset(kind, bytes, { mimeType, ...fields }) {
      const described = { filename: String(fields.originalFilename), contentType: String(mimeType) }
      return storeAsset(lake, { kind, dataset, chunks: [bytes], ...described }, async (asset) => {
        addedAssets.push({ ...asset, ...fields })
        return asset._id
      })
    },
    async discardAssets(ids) {
      addedAssets.length = 0
      for (const id of ids) {
        const fileName = !readDocument(lake.database, dataset, id) && fileNameOf(id)
        if (fileName) lake.files.remove(dataset, fileName)
      }
    },
    async commit(changes) {
      const transactionId = transactionIdFor(changes)
      await lake.writer.mutate({ dataset, identity: HOST_IDENTITY, transactionId }, [
        ...addedAssets.splice(0).map((asset) => ({ createIfNotExists: asset })),
        ...mutationsFor(changes),
      ])
    },
  }
}
