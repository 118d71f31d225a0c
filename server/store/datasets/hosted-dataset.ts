import type { Mutation, SanityClient } from '@sanity/client'
import { describeError } from '@/platform/errors'
import type { NewDocument } from '@/lake'
import { inBatches } from './batches'
import { mutationsFor, transactionIdFor, type Changes, type Dataset } from './dataset'

/** Sanity limits a transaction to 4 MB. */
const BATCH_BYTES = 3_500_000
const TIMEOUT_MILLISECONDS = 300_000
const SANITY_CDN = 'https://cdn.sanity.io'

/** A commit needed several transactions, and only some of them were stored. */
export class PartlyCommitted extends Error {}

/** A commit is one transaction if it fits in one request. */
export function hostedDataset(given: SanityClient): Dataset {
  const client = given.withConfig({ timeout: TIMEOUT_MILLISECONDS })
  const { dataset: name = '', apiHost, useProjectHostname, token } = client.config()
  return {
    name,
    fetch: (query, perspective, params = {}) => given.fetch(query, params, { perspective }),
    mutate: (mutations) => client.mutate(mutations as Mutation[], { returnDocuments: false }),
    async documents() {
      const text = await client.request<string>({ url: `/data/export/${name}` })
      const documents = (text ?? '').split('\n').flatMap((line) => (line ? JSON.parse(line) : []))
      // An error that occurs after the response has begun is sent as its last line.
      const problem = documents.find(({ _id }) => !_id)
      if (problem) throw new Error(`the store broke off: ${JSON.stringify(problem)}`)
      return documents
    },
    outline: () => client.fetch('*{_id, _type}', {}, { perspective: 'raw' }),
    async readAsset({ _id, _type, path }: NewDocument) {
      // Ignore the asset's own `url`, so that the token is sent only to the configured store.
      const address = `${useProjectHostname ? SANITY_CDN : apiHost}/${path}`
      const isImage = _type === 'sanity.imageAsset'
      // Sanity's CDN wants a token only for an original picture. An embedded store's files are private.
      const headers =
        isImage || !useProjectHostname ? { Authorization: `Bearer ${token}` } : undefined
      const response = await fetch(isImage ? `${address}?dlRaw=true` : address, {
        headers,
        signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
      })
      if (!response.ok) throw new Error(`the asset "${_id}" answers ${response.status}`)
      return Buffer.from(await response.arrayBuffer())
    },
    async addAsset(kind, bytes, { originalFilename, mimeType, ...fields }) {
      const { _id } = await client.assets.upload(kind, bytes, {
        filename: String(originalFilename),
        contentType: typeof mimeType === 'string' ? mimeType : undefined,
      })
      if (Object.keys(fields).length > 0) await client.patch(_id).setIfMissing(fields).commit()
      return _id
    },
    async discardAssets(ids) {
      // Deleting fails for an asset that a committed document uses, which is what we want.
      for (const id of ids) await client.delete(id).catch(() => {})
    },
    commit: (changes) => commit(client, changes),
  }
}

async function commit(client: SanityClient, changes: Changes): Promise<void> {
  const batches = inBatches(changes.documents, BATCH_BYTES)
  for (const [index, documents] of (batches.length > 0 ? batches : [[]]).entries()) {
    const deletions = index >= batches.length - 1 ? changes.deletions : []
    const mutations = mutationsFor({ ...changes, documents, deletions }) as Mutation[]
    if (mutations.length === 0) return
    const transactionId = transactionIdFor(changes)
    await client.mutate(mutations, { returnDocuments: false, transactionId }).catch((error) => {
      if (index === 0) throw error
      throw new PartlyCommitted(
        `${describeError(error)}\nOnly ${index} of ${batches.length} parts were imported. Import again with --replace.`,
      )
    })
  }
}
