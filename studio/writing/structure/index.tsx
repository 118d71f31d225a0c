import { CheckmarkCircleIcon, DocumentIcon, DocumentsIcon, TrashIcon } from '@sanity/icons'
import type { ListItemBuilder, StructureBuilder, StructureResolver } from 'sanity/structure'
import { routedTypeNames, routedTypes } from '@/model/urls/routed-types'
import { fixedPageList } from '@/model/urls/fixed-pages'
import { CLIENT_OPTIONS } from '@/model/sanity'
import { isEmbedded, type StudioSettings } from '../../settings'
import { workflowItems } from '../../workflow'
import { Checklist } from '../checklist/checklist'
import { RecentlyDeleted } from '../history/recently-deleted'
import { pageTemplates } from '../page-templates'
import { articlesItem } from './articles'
import { newItem } from './new-item'
import { paneItem } from './pane-item'
import { servicesItem } from './services'
import { singleItem } from './single'

// These have places of their own in the list below.
const otherTypes = routedTypeNames.filter(
  (type) => !['article', 'topic', 'page', 'service'].includes(type),
)
const otherPages = fixedPageList.filter(({ type }) => !['homePage', 'servicesPage'].includes(type))

export function contentStructure(settings: StudioSettings): StructureResolver {
  return (S, { getClient }) => {
    const client = getClient(CLIENT_OPTIONS)
    return S.list()
      .id('content')
      .title('Content')
      .items([
        articlesItem(S, client),
        singleItem(S, 'homePage'),
        servicesItem(S, client),
        pagesItem(S),
        ...otherTypes.map((type) => sortedList(S, type, routedTypes[type])),
        S.listItem()
          .id('pages')
          .title('Other pages')
          .icon(DocumentsIcon)
          .child(
            S.list()
              .title('Other pages')
              .items(otherPages.map(({ type }) => singleItem(S, type))),
          ),
        S.divider(),
        ...workflowItems(S),
        S.divider(),
        singleItem(S, 'settings'),
        sortedList(S, 'redirect', { listTitle: 'Redirects', titleField: 'from' }),
        paneItem(S, 'checklist', 'Launch checklist', CheckmarkCircleIcon, () => (
          <Checklist settings={settings} />
        )),
        ...(isEmbedded(settings)
          ? [paneItem(S, 'deleted', 'Recently deleted', TrashIcon, RecentlyDeleted)]
          : []),
      ])
  }
}

function pagesItem(S: StructureBuilder): ListItemBuilder {
  const list = S.list()
    .title('Pages')
    .items([
      sortedList(S, 'page', { listTitle: 'All pages', titleField: 'title' }),
      S.divider(),
      newItem(S, 'page', 'New page'),
      ...pageTemplates.map(({ id, title }) => newItem(S, 'page', title, id)),
    ])
  return S.listItem().id('ownPages').title('Pages').icon(DocumentIcon).child(list)
}

function sortedList(
  S: StructureBuilder,
  type: string,
  { listTitle, titleField }: { listTitle: string; titleField: string },
): ListItemBuilder {
  return S.documentTypeListItem(type)
    .title(listTitle)
    .child(
      S.documentTypeList(type)
        .title(listTitle)
        .defaultOrdering([{ field: titleField, direction: 'asc' }]),
    )
}
