import type { SanityClient } from '@sanity/client'
import documents from '@/seed/documents.json'
import { isStarter } from '@/seed/removal'

/** Gives their questions to the starter questionnaires of an earlier release that nobody has edited. */
export async function upgradeStarterQuestionnaires(client: SanityClient): Promise<void> {
  const starters = documents.filter(({ _type }) => _type === 'externalForm')
  const stored = await client.getDocuments(starters.flatMap(({ _id }) => [_id, `drafts.${_id}`]))
  const patches = starters.flatMap(({ _id: id, sections }, at) => {
    const [published, draft] = stored.slice(2 * at)
    if (!published?.form_url || draft || !isStarter(id, published)) return []
    return { patch: { id, ifRevisionID: published._rev, set: { sections }, unset: ['form_url'] } }
  })
  if (patches.length > 0) await client.mutate(patches)
}
