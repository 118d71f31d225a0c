// One article on a real store, worked on through the dialogs' own code, with the worker's rounds run
// by hand. The test file fakes `Date`.
import type { SanityClient } from '@sanity/client'
import { Content } from '@/content/content'
import { readPublication, stepsOf, type Publication } from '@/model/publishing/publication'
import { workflowQuery, type WorkflowRecord } from '@/model/publishing/workflow'
import type { Request } from '@/model/publishing/workflow-requests'
import { commit, preview } from '@/studio/workflow/commit'
import { article } from '@/tests/support/articles'
import { settle } from '../update-records'

export const iso = (time: number) => new Date(time).toISOString()

export const editor = { me: { id: 'eda', name: 'Eda' }, mayPublish: true, formatTime: iso }
export const writer = { me: { id: 'wren', name: 'Wren' }, mayPublish: false, formatTime: iso }

export function deskAt(client: SanityClient, id: string) {
  const ids = { publishedId: id, draftId: `drafts.${id}` }
  const records = () => client.fetch<WorkflowRecord[]>(workflowQuery)
  const read = async () => readPublication(client, id, await records())
  const round = async () => settle(client, await records())
  return {
    read,
    round,
    /** Each write of a round starts another. Returns when the worker would next wake. */
    async work() {
      for (let before = await records(); ;) {
        const wakesAt = await settle(client, before)
        const after = before.length > 0 ? await records() : []
        if (JSON.stringify(after) === JSON.stringify(before)) return wakesAt
        before = after
      }
    },
    write: (title: string, date: number, fields = {}) =>
      client.createOrReplace(article(ids.draftId, { title, date: iso(date), ...fields })),
    /** What Sanity's own Publish and Unpublish send. */
    act: (name: 'publish' | 'unpublish') =>
      client.action({ actionType: `sanity.action.document.${name}`, ...ids }),
    /** Opens a dialog and confirms it, unless it shows a problem. */
    async answer(request: Request, who = editor, seen?: Publication) {
      const publication = seen ?? (await read())
      const proposal = preview(publication, request, who)
      if (!proposal.problem) await commit(client, publication, request, who)
      return proposal
    },
    async share() {
      const { live } = await read()
      await client.createOrReplace({
        _id: `share.${id}`,
        _type: 'workflow.share',
        documentId: id,
        liveRevision: live?._rev ?? null,
        expiresAt: '2999-01-01T00:00:00Z',
      })
    },
    /** The rows of the Scheduled list. */
    listed: async () => stepsOf(await read(), Date.now()).map(({ kind, at }) => [kind, at]),
    /** The title that the site's pages show, or null. */
    async visible() {
      const content = new Content({
        isPreview: false,
        fetch: (query, params = {}) => client.fetch(query, params, { perspective: 'published' }),
        once: (key, load) => (key === 'brand' ? Promise.resolve({} as never) : load()),
        now: () => iso(Date.now()),
      })
      return (await content.articles()).byId(id)?.title ?? null
    },
    clear: () => client.delete({ query: '*[_type == "article" || defined(documentId)]' }),
  }
}
