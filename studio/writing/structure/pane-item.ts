import type { ComponentType } from 'react'
import type { ListItemBuilder, StructureBuilder, UserComponent } from 'sanity/structure'
import { componentPane } from '../../compat/internal-names'

/** An entry that opens a list of our own, whose links open a document beside it. */
export function paneItem(
  S: StructureBuilder,
  id: string,
  title: string,
  icon: ComponentType,
  List: UserComponent,
): ListItemBuilder {
  const pane = componentPane(S, List)
    .id(id)
    .title(title)
    .child((documentId, { params }) =>
      S.document()
        .documentId(documentId)
        .schemaType(params.type ?? documentId),
    )
  return S.listItem().id(id).title(title).icon(icon).child(pane)
}
