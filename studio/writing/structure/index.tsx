import { CheckmarkCircleIcon, DocumentsIcon } from '@sanity/icons'
import type { ListItemBuilder, StructureBuilder, StructureResolver } from 'sanity/structure'
import { CLIENT_OPTIONS } from '@/schemas/client-options'
import type { StudioSettings } from '../../settings'
import { articlesItem } from './articles'
import { Checklist } from './checklist'
import { servicesItem } from './services'
import { singleItem } from './single'

const otherPages = ['blogPage', 'contactPage', 'calculatorPage', 'privacyPage']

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
        byName(S, 'author', 'Authors'),
        byName(S, 'externalForm', 'Questionnaires'),
        S.listItem()
          .id('pages')
          .title('Other pages')
          .icon(DocumentsIcon)
          .child(
            S.list()
              .title('Other pages')
              .items(otherPages.map((type) => singleItem(S, type))),
          ),
        S.divider(),
        singleItem(S, 'settings'),
        checklistItem(S, settings),
      ])
  }
}

function byName(S: StructureBuilder, type: string, title: string): ListItemBuilder {
  return S.documentTypeListItem(type)
    .title(title)
    .child(
      S.documentTypeList(type)
        .title(title)
        .defaultOrdering([{ field: 'name', direction: 'asc' }]),
    )
}

function checklistItem(S: StructureBuilder, settings: StudioSettings): ListItemBuilder {
  const pane = S.component(() => <Checklist settings={settings} />)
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
