import { map } from 'rxjs'
import type {
  DocumentLocation,
  DocumentLocationResolver,
  DocumentLocationsState,
} from 'sanity/presentation'
import { routedTypes, documentHref, isRoutedType } from '@/model/urls/routed-types'
import {
  documentTitleOf,
  fixedPageList,
  fixedPages,
  isFixedPage,
  type FixedPage,
} from '@/model/urls/fixed-pages'

interface Found {
  _id: string
  _originalId: string
  _type: string
  title?: string | null
  path?: string | null
}

const fields = '{ _id, _originalId, _type, "title": coalesce(name, title), "path": path.current }'

const query = {
  fetch: `{ "self": *[_id == $id][0] ${fields}, "users": *[references($id)] | order(date desc) ${fields} }`,
  listen: '*[_id in [$id, "drafts." + $id] || references($id)]',
}

/** The "Used on" list above each form, which is also the way into the preview. */
export const locate: DocumentLocationResolver = ({ id, type }, { documentStore }) => {
  if (type === 'settings') {
    const locations = [fixedPage('homePage'), fixedPage('contactPage')]
    return { message: 'Used on every page. Open a preview', locations }
  }
  if (type === 'redirect') return null
  if (isFixedPage(type)) return usedOn([fixedPage(type)])

  return documentStore.listenQuery(query, { id }, { perspective: 'drafts' }).pipe(
    map(({ self, users }: { self: Found | null; users: Found[] }) => {
      if (!self) return { message: 'Start typing, and a preview will be offered here' }
      const lists = fixedPageList
        .filter((page) => page.lists === type)
        .map((page) => fixedPage(page.type))
      return usedOn([...pageOf(self), ...lists, ...users.flatMap(pageOf)])
    }),
  )
}

function fixedPage(page: FixedPage): DocumentLocation {
  return { title: documentTitleOf(page), href: fixedPages[page].path }
}

function pageOf({ _id, _originalId, _type, title, path }: Found): DocumentLocation[] {
  if (isFixedPage(_type)) return [fixedPage(_type)]
  if (!isRoutedType(_type) || (routedTypes[_type].optional && !path)) return []
  // A draft's path may still change, so it is linked by its id, which keeps shared links working.
  const settledPath = _originalId === _id ? path?.trim() : undefined
  const href = documentHref(_type, settledPath || _id)
  return [{ title: title || 'Untitled', href, showHref: Boolean(settledPath) }]
}

function usedOn(pages: DocumentLocation[]): DocumentLocationsState {
  const locations = [...new Map(pages.map((page) => [page.href, page])).values()]
  if (locations.length === 0) return { message: 'Not used on any page yet' }
  const count = locations.length === 1 ? 'one page' : `${locations.length} pages`
  return { message: `Used on ${count}. Open a preview`, locations }
}
