// A list entry such as "New article", which is easier to find than Sanity's small plus sign.
import { AddIcon } from '@sanity/icons'
import { useEffect, useEffectEvent } from 'react'
import { useRouter } from 'sanity/router'
import type { ComponentBuilder, ListItemBuilder, StructureBuilder } from 'sanity/structure'
import { componentPane } from '../../compat/internal-names'

export function newItem(S: StructureBuilder, type: string, title: string): ListItemBuilder {
  return S.listItem().id('new').title(title).icon(AddIcon).child(newPane(S, type))
}

/** Redirects to the new form, so that the address holds the document's id and survives a reload. */
export function newPane(S: StructureBuilder, type: string): ComponentBuilder {
  return componentPane(S, Create).id('new').options({ type })
}

function Create({ options }: { options?: { type?: string } }): null {
  const { navigateIntent } = useRouter()
  const create = useEffectEvent(() =>
    navigateIntent('create', { type: options?.type, template: options?.type }, { replace: true }),
  )
  useEffect(() => create(), [])
  return null
}
