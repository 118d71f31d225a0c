// Reads a WordPress export as a source for `importSource`.
import { counted } from '@/model/counted'
import type { Entry, Note, ReaderOptions, ImportSource, Upload } from '../common/entry'
import { Access } from './access-rules'
import { placeOf, readItems, type Item } from './item'
import { addressOf, Library } from './media-library'
import { linkFinder } from './links'
import { OldSite } from './old-site'
import { readPost } from './post'
import { Terms } from './terms'
import { readWxr } from './parse-export'

/** WordPress's own records, which hold nothing that staff wrote for visitors to read by itself. */
const INTERNAL =
  /^(attachment|revision|nav_menu_item|custom_css|customize_changeset|oembed_cache|wp_\w+|acf-.+|guest-author)$/

export function readWordPress(
  file: string,
  { timeZone, uploads, shortcodes = new Map() }: ReaderOptions,
): ImportSource {
  const channel = readWxr(file)
  const all = readItems(channel)
  // If several items share an id, it refers to the first post or page among them.
  const items = new Map(
    [...all.filter(isPost), ...all]
      .filter(({ id }) => id)
      .toReversed()
      .map((item) => [item.id, item]),
  )
  const site = new OldSite(channel, all)
  const library = new Library(all, site, uploads)
  const terms = new Terms(channel, all, site)
  const posts = all.filter(isPost).filter(({ status }) => !/^(trash|auto-draft)$/.test(status))
  if (posts.length + library.attachments.length === 0) {
    throw new Error(`${file} has no posts, pages or media. In WordPress, export "All content".`)
  }
  const access = new Access(channel, all, items)
  const context = { site, library, items, terms, timeZone, shortcodes, access }
  const entries = new Map(posts.map((item) => [item, readPost(item, context)]))

  const files = library.attachments.flatMap((attachment): Upload[] => {
    const parent = items.get(attachment.parentId)
    const owner = parent && entries.get(parent)
    // What was uploaded to a trashed post or to a plugin's record comes only if a post shows it.
    if (parent && !owner) return []
    // WordPress gives each upload a page, which now leads to its post or else to the file.
    const pages = site.addressesOf(attachment)
    owner?.oldAddresses?.push(...pages)
    const find: Upload['find'] = () => {
      const location = library.locate(addressOf(attachment))
      const oldAddresses = [...(location.oldAddresses ?? []).slice(0, 1), ...pages.slice(0, 1)]
      return owner ? location : { ...location, oldAddresses }
    }
    return [{ place: placeOf(attachment), owner, find }]
  })

  const redirects = [...site.redirects, ...terms.redirects]
  followLinks(
    entries,
    redirects.map(({ from }) => from),
    site,
    library,
  )
  return {
    entries: [...entries.values()],
    notes: leftOut(file, all),
    uploads: files,
    redirects,
    hosts: site.hosts,
  }
}

const isPost = ({ type }: Item): boolean => type === 'post' || type === 'page'

function followLinks(
  entries: Map<Item, Entry>,
  redirected: string[],
  site: OldSite,
  library: Library,
): void {
  const all = [...entries.values()]
  const archives = all
    .flatMap(({ author, topics = [] }) => [author, ...topics])
    .flatMap((named) => named?.oldAddresses ?? [])
  const find = linkFinder(all, [...new Set([...archives, ...redirected])], site, library)
  for (const [{ link }, entry] of entries) {
    entry.findLink = (href, note) => find(href, link, note)
  }
}

function leftOut(place: string, items: Item[]): Note[] {
  const notes = items
    .filter((item) => isPost(item) && item.status === 'trash')
    .map((item) => ({ place: placeOf(item), text: 'Left out, as it is in the trash.' }))
  const others = items.filter((item) => !isPost(item) && !INTERNAL.test(item.type))
  for (const type of new Set(others.map((item) => item.type))) {
    const ofType = others.filter((item) => item.type === type)
    const titles = ofType.filter(({ status }) => status === 'publish').map(placeOf)
    const text = `Left out ${counted(ofType.length, 'item')} of the type "${type}", which this site does not have. To bring any, make it a post or page in WordPress.`
    notes.push({ place, text: [text, ...titles].join('\n    ') })
  }
  const comments = items.reduce((sum, { xml }) => sum + xml.all('wp:comment').length, 0)
  if (comments > 0) {
    notes.push({ place, text: `Left out ${counted(comments, 'comment')}, as this site has none.` })
  }
  if (items.some(({ type }) => type === 'nav_menu_item' || type === 'wp_navigation')) {
    notes.push({ place, text: 'Left out the menus. Choose the menu in the Studio, in Settings.' })
  }
  return notes
}
