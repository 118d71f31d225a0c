import type { SanityClient } from '@sanity/client'
import { DocumentTextIcon, EarthGlobeIcon, EditIcon, UploadIcon } from '@sanity/icons'
import { combineLatest, distinctUntilChanged, map, timer, type Observable } from 'rxjs'
import type { DocumentListBuilder, ListItemBuilder, StructureBuilder } from 'sanity/structure'
import { CLIENT_OPTIONS } from '@/model/sanity'
import { scheduledFor } from '@/schemas/schedule'
import { componentPane } from '../../compat/internal-names'
import { observeQuery } from '../../live-query'
import { FromFile } from '../from-file/from-file'
import { newItem } from './new-item'

const FROM_FILE = 'New article from a file'

export function articlesItem(S: StructureBuilder, client: SanityClient): ListItemBuilder {
  const item = (id: string, title: string, icon: typeof EditIcon): ListItemBuilder =>
    S.listItem().id(id).title(title).icon(icon)
  const all = (title: string): DocumentListBuilder =>
    S.documentTypeList('article')
      .title(title)
      .defaultOrdering([{ field: 'date', direction: 'desc' }])
  const some = (title: string, filter: string, ids: string[] = []): DocumentListBuilder =>
    all(title)
      .apiVersion(CLIENT_OPTIONS.apiVersion)
      .filter(`_type == "article" && ${filter}`)
      .params({ ids })
      // A link to an article opens it under "All articles", where it is sure to be.
      .canHandleIntent(() => false)

  return item('articles', 'Articles', DocumentTextIcon).child(
    S.list()
      .title('Articles')
      .items([
        newItem(S, 'article', 'New article'),
        item('file', FROM_FILE, UploadIcon).child(
          componentPane(S, FromFile).id('file').title(FROM_FILE),
        ),
        S.divider(),
        item('all', 'All articles', DocumentTextIcon).child(all('All articles')),
        item('drafts', 'Drafts', EditIcon).child(
          // A draft's id is in `_originalId` for the list's query, and in `_id` for its listener.
          some('Drafts', 'coalesce(_originalId, _id) in path("drafts.**")').defaultOrdering([
            { field: '_updatedAt', direction: 'desc' },
          ]),
        ),
        item('published', 'Published', EarthGlobeIcon).child(() =>
          hiddenArticles(client).pipe(
            distinctUntilChanged((before, after) => String(before) === String(after)),
            map((ids) => some('Published', '!(_id in $ids)', ids)),
          ),
        ),
        S.divider(),
        S.documentTypeListItem('topic').title('Topics'),
        S.documentTypeListItem('series'),
      ]),
  )
}

const CLOCK_MS = 5000

/** Scheduled and unpublished articles. A list's filter sees a draft, so it cannot find them. */
function hiddenArticles(client: SanityClient): Observable<string[]> {
  const versions = observeQuery<{ _id: string }[]>(client, {
    query: '*[_type == "article"] | order(_id asc) { _id, _type, date }',
    perspective: 'raw',
    types: ['article'],
  })
  return combineLatest([versions, timer(0, CLOCK_MS)]).pipe(
    map(([rows]) => {
      const ids = new Set(rows.map(({ _id }) => _id))
      return [
        ...rows
          .filter((row) => !row._id.startsWith('drafts.') && scheduledFor(row))
          .map(({ _id }) => _id),
        ...[...ids].map((id) => id.replace(/^drafts\./, '')).filter((id) => !ids.has(id)),
      ]
    }),
  )
}
