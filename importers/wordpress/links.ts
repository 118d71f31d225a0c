// What a link in a post means, now that the posts have moved.
import { RedirectTable, sourceOf } from '@/model/urls/redirects'
import type { Entry, LinkTarget } from '../common/entry'
import type { Library } from './media-library'
import type { OldSite } from './old-site'

export function linkFinder(
  entries: Entry[],
  otherAddresses: string[],
  site: OldSite,
  library: Library,
): (href: string, base: string, note: (text: string) => void) => LinkTarget | undefined {
  // The redirect table matches URLs as the site will. Its targets are indexes into `entries`.
  const table = new RedirectTable([
    ...entries.flatMap(({ oldAddresses = [] }, at) =>
      oldAddresses.map((from) => ({ from, to: `/${at}` })),
    ),
    ...otherAddresses.map((from) => ({ from, to: '/other' })),
  ])
  const slugs = new Map(entries.map((entry) => [lastSegment(entry.path), entry]))
  return (href, base, note) => {
    const url = site.resolve(href, base)
    if (!url) return undefined
    if (!site.owns(url)) return library.at(url) && { file: url.href }
    const source = sourceOf(url)
    const to = table.find(source)?.to
    if (!to && library.isUpload(url)) return { file: url.href }
    // WordPress finds a post by its slug when the rest of the URL is out of date.
    const entry = to ? entries[Number(to.slice(1))] : slugs.get(lastSegment(source.path))
    if (entry) return { entry }
    const isHome = url.pathname === '/' && !url.search
    if (to || isHome) return { href: site.ownAddress(url.href) + url.hash }
    note(`The link to ${url.href} leads to nothing in the export. Check it, or add a redirect.`)
    return { href: url.href }
  }
}

const lastSegment = (path: string): string => path.replace(/.*\//, '')
