import type { SanityClient } from '@sanity/client'
import { CaseIcon, SortIcon } from '@sanity/icons'
import { distinctUntilChanged, map } from 'rxjs'
import type { ListBuilder, ListItemBuilder, StructureBuilder } from 'sanity/structure'
import { observeQuery } from '../../live-query'
import { servicesQuery, type ServicesResult } from '../service-order'
import { newItem, newPane } from './new-item'
import { singleDocument } from './single'
import { inOrder } from '@/model/service-order'

/** Lists services in the site's order. Sanity's document list can sort only by their own fields. */
export function servicesItem(S: StructureBuilder, client: SanityClient): ListItemBuilder {
  return S.listItem()
    .id('services')
    .title('Services')
    .icon(CaseIcon)
    .child(() =>
      observeQuery<ServicesResult>(client, servicesQuery).pipe(
        map(({ services, order }) => inOrder(services, order ?? []).map(({ _id }) => _id)),
        distinctUntilChanged((before, after) => String(before) === String(after)),
        map((ids) => serviceList(S, ids)),
      ),
    )
}

function serviceList(S: StructureBuilder, ids: string[]): ListBuilder {
  return S.list()
    .id('services')
    .title('Services')
    .canHandleIntent((_, { type }) => type === 'service' || type === 'servicesPage')
    .items([
      newItem(S, 'service', 'New service'),
      S.listItem().id('servicesPage').title('Order and introduction').icon(SortIcon),
      S.divider(),
      ...ids.map((id) => S.documentListItem().id(id).schemaType('service')),
    ])
    .child((id) => {
      if (id === 'new') return newPane(S, 'service')
      return id === 'servicesPage'
        ? singleDocument(S, id)
        : S.document().schemaType('service').documentId(id)
    })
}
