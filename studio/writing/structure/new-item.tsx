// A list entry such as "New article", which is easier to find than Sanity's small plus sign.
import { AddIcon } from '@sanity/icons'
import { useEffect, useEffectEvent } from 'react'
import { useRouter } from 'sanity/router'
import type { ComponentBuilder, ListItemBuilder, StructureBuilder } from 'sanity/structure'
import { componentPane } from '../../compat/internal-names'

/** `template` chooses a starting point other than the empty document. */
export function newItem(
  S: StructureBuilder,
  type: string,
  title: string,
  template?: string,
): ListItemBuilder {
  return S.listItem()
    .id(template ?? 'new')
    .title(title)
    .icon(AddIcon)
    .child(newPane(S, type, template))
}

/** Redirects to the new form, so that the URL holds the document's id and survives a reload. */
export function newPane(S: StructureBuilder, type: string, template = type): ComponentBuilder {
  return componentPane(S, Create).id('new').options({ type, template })
}

function Create({ options }: { options?: { type?: string; template?: string } }): null {
  const { navigateIntent } = useRouter()
  const create = useEffectEvent(() => navigateIntent('create', { ...options }, { replace: true }))
  useEffect(() => create(), [])
  return null
}
