import 'server-only'
import { contentClient } from '../client'
import { currentPreview } from './current'

/**
 * The count reveals a deletion, which updates no document. Five revisions are read because hosted
 * Sanity's times are in whole seconds, so the latest change may not sort first.
 */
const versionQuery = `string(count(*)) + "-" + array::join((* | order(_updatedAt desc))[0...5]._rev, "-")`

/** An open preview polls this. `version` changes with any document that it may show, and is null without a grant. */
export async function previewStatus(): Promise<Response> {
  const preview = await currentPreview()
  const [query, params] =
    typeof preview === 'object'
      ? ['*[_id == $id][0]._rev', { id: `drafts.${preview.documentId}` }]
      : [versionQuery, {}]
  const version = preview
    ? await contentClient().fetch<string>(query, params, { perspective: 'raw' })
    : null
  return Response.json({ version }, { headers: { 'Cache-Control': 'no-store' } })
}
