import { CheckmarkCircleIcon, DocumentsIcon, TrashIcon } from '@sanity/icons'
import type { ListItemBuilder, StructureBuilder, StructureResolver } from 'sanity/structure'
import { addressedTypeNames, addressedTypes } from '@/model/addressed-types'
import { fixedPageList } from '@/model/fixed-pages'
import { CLIENT_OPTIONS } from '@/model/sanity'
import { componentPane } from '../../compat/internal-names'
import { isEmbedded, type StudioSettings } from '../../settings'
import { RecentlyDeleted } from '../history/recently-deleted'
import { articlesItem } from './articles'
import { Checklist } from './checklist'
import { servicesItem } from './services'
import { singleItem } from './single'

// Articles, the home page and the services page have places of their own in the list below.
const otherTypes = addressedTypeNames.filter((type) => type !== 'article')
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
        sortedList(S, 'author', { listTitle: 'Authors', titleField: 'name' }),
        ...otherTypes.map((type) => sortedList(S, type, addressedTypes[type])),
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
        singleItem(S, 'settings'),
        checklistItem(S, settings),
        ...(isEmbedded(settings) ? [deletedItem(S)] : []),
      ])
  }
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

function deletedItem(S: StructureBuilder): ListItemBuilder {
  const pane = componentPane(S, RecentlyDeleted).id('deleted').title('Recently deleted')
  return S.listItem().id('deleted').title('Recently deleted').icon(TrashIcon).child(pane)
}

function checklistItem(S: StructureBuilder, settings: StudioSettings): ListItemBuilder {
  const pane = componentPane(S, () => <Checklist settings={settings} />)
    .id('checklist')
    .title('Launch checklist')
    .child((id, { params }) =>
      S.document()
        .documentId(id)
        .schemaType(params.type ?? id),
    )
  return S.listItem()
    .id('checklist')
    .title('Launch checklist')
    .icon(CheckmarkCircleIcon)
    .child(pane)
}
