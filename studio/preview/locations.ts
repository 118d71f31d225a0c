import { map } from 'rxjs'
import type {
  DocumentLocation,
  DocumentLocationResolver,
  DocumentLocationsState,
} from 'sanity/presentation'
import { singlePages, type SinglePage } from '@/model/routes'
import { addressedTypes } from '../paths'

interface Found {
  _id: string
  _originalId: string
  _type: string
  title?: string | null
  path?: string | null
}

const pageTitles: Record<SinglePage, string> = {
  homePage: 'Home page',
  servicesPage: 'Services page',
  blogPage: 'Blog page',
  contactPage: 'Contact page',
  calculatorPage: 'Calculator page',
  privacyPage: 'Privacy notice',
}

/** The pages that show every document of a type, with no reference to it. */
const listedOn: Partial<Record<string, SinglePage[]>> = {
  article: ['blogPage'],
  service: ['servicesPage'],
}

const fields = '{ _id, _originalId, _type, "title": coalesce(title, name), "path": path.current }'

const query = {
  fetch: `{ "self": *[_id == $id][0] ${fields}, "users": *[references($id)] | order(date desc) ${fields} }`,
  listen: '*[_id in [$id, "drafts." + $id] || references($id)]',
}

/** The "Used on" list above each form, which is also the way into the preview. */
export const locate: DocumentLocationResolver = ({ id, type }, { documentStore }) => {
  if (type === 'settings') {
    const locations = [singlePage('homePage'), singlePage('contactPage')]
    return { message: 'Used on every page. Open a preview', locations }
  }
  if (type in singlePages) return usedOn([singlePage(type as SinglePage)])

  return documentStore.listenQuery(query, { id }, { perspective: 'drafts' }).pipe(
    map(({ self, users }: { self: Found | null; users: Found[] }) => {
      if (!self) return { message: 'Start typing, and a preview will be offered here' }
      const lists = (listedOn[type] ?? []).map(singlePage)
      return usedOn([...pageOf(self), ...lists, ...users.flatMap(pageOf)])
    }),
  )
}

function singlePage(page: SinglePage): DocumentLocation {
  return { title: pageTitles[page], href: singlePages[page] }
}

function pageOf({ _id, _originalId, _type, title, path }: Found): DocumentLocation[] {
  if (_type in singlePages) return [singlePage(_type as SinglePage)]
  // A draft's path may still change, and a link that was shared must outlive that.
  const settledPath = _originalId === _id ? path?.trim() : undefined
  const href = addressedTypes[_type]?.href(settledPath || _id)
  return href ? [{ title: title || 'Untitled', href, showHref: Boolean(settledPath) }] : []
}

function usedOn(pages: DocumentLocation[]): DocumentLocationsState {
  const locations = [...new Map(pages.map((page) => [page.href, page])).values()]
  if (locations.length === 0) return { message: 'Not used on any page yet' }
  const count = locations.length === 1 ? 'one page' : `${locations.length} pages`
  return { message: `Used on ${count}. Open a preview`, locations }
}
