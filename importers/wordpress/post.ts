// The fields of one post or page.
import type { Hold } from '@/convert/holds'
import { readDate } from '@/convert/dates'
import { otherAuthorsNote } from '../common/authors-and-topics'
import type { Entry } from '../common/entry'
import type { Access } from './access-rules'
import type { PostContext } from './context'
import { metaOf, placeOf, plainText, type Item } from './item'
import { addressOf, altOf } from './media-library'
import { postHtml } from './post-html'
import { seoOf } from './seo'
import { expandShortcodes } from './shortcodes'
import type { Terms } from './terms'

export type ExportContext = Omit<PostContext, 'item' | 'note' | 'hold'> & {
  access: Access
  terms: Terms
  timeZone: string | undefined
}

const STATUSES: Record<string, string> = {
  future: 'scheduled',
  pending: 'waiting for review',
  draft: 'a draft',
}

/** These page builders keep a page in a custom field, and at most a plain copy as its text. */
const BUILDER_FIELDS = {
  _elementor_data: 'Elementor',
  _fl_builder_data: 'Beaver Builder',
  _bricks_page_content_2: 'Bricks',
  ct_builder_shortcodes: 'Oxygen',
  _ct_builder_shortcodes: 'Oxygen',
  panels_data: 'SiteOrigin',
}

export function readPost(item: Item, context: ExportContext): Entry {
  const { site, library, terms, timeZone } = context
  const notes: string[] = []
  const note = (text: string): void => void notes.push(text)
  const withheld = whyNotPublic(item)
  const holds = withheld ? [{ cause: `${withheld}.` }] : context.access.holdsOf(item)
  const hold = (each: Hold): void => void holds.push(each)
  const builder = Object.entries(BUILDER_FIELDS).find(
    ([key]) => metaOf(item, key).length > 'a:0:{}'.length,
  )?.[1]
  const isTextMissing = builder && !plainText(item.content)
  if (isTextMissing) {
    hold({
      cause: `Its text is only in ${builder}'s own data, which is not read.`,
      advice: 'Copy the text from the old site.',
    })
  } else if (builder) {
    note(
      `It was laid out with ${builder}. Only the plain copy of its text arrives, without layout or widgets. Compare it with the old site.`,
    )
  }
  if (site.ownAddress(item.link) === '/') {
    note(
      'It was the home page, and arrives as an ordinary page. Copy what you need to "Home page".',
    )
  }
  // Advanced Custom Fields keeps `_name` = `field_…` beside each of its values.
  const fields = [...item.meta.keys()].filter(
    (key) => metaOf(item, `_${key}`).startsWith('field_') && metaOf(item, key),
  )
  if (fields.length > 0)
    note(`Left out its custom fields: ${fields.join(', ')}. Copy what you need.`)

  const [coverId] = /^[1-9]\d*$/.exec(metaOf(item, '_thumbnail_id')) ?? []
  const cover = library.byId(coverId)
  if (coverId && !cover)
    note('Left out its featured image, which the export lacks. Export "All content".')
  const date = dateOf(item, 'post_date', timeZone)
  if (!date && item.type === 'post') note('It has no date that can be read, so it is dated today.')

  const [author, ...others] = item.type === 'post' ? terms.authorsOf(item) : []
  if (others.length > 0) note(otherAuthorsNote(others.map(({ name }) => name)))
  const fullPictures = new Map<string, URL>()

  return {
    type: item.type === 'page' ? 'page' : 'article',
    place: placeOf(item),
    key: `${site.key} ${item.key}`,
    title: item.title,
    path: item.type === 'page' ? pagePath(item, context.items) : ownPath(item),
    isPublic: !withheld,
    holds,
    date,
    updated: updateOf(date, dateOf(item, 'post_modified', timeZone)),
    excerpt: plainText(expandShortcodes(item.excerpt, { ...context, item, note, hold })),
    cover: cover && { address: addressOf(cover), alt: altOf(cover) },
    ...(item.type === 'post' && { author, topics: terms.topicsOf(item) }),
    seo: seoOf(item, site.title, notes),
    oldAddresses: site.addressesOf(item),
    notes,
    html: (note, hold) => postHtml({ ...context, item, note, hold }, fullPictures),
    findFile: (address) => library.locate(address, item.link, fullPictures.get(address)),
  }
}

function whyNotPublic({ status, xml }: Item): string | undefined {
  if (xml.isDamaged || xml.all('content:encoded')[0]?.children.length) {
    return 'Its part of the export is malformed and may have been misread'
  }
  if (status !== 'publish')
    return `In WordPress it is ${STATUSES[status] ?? (status || 'not public')}`
  return xml.all('wp:post_password')[0]?.text ? 'In WordPress it has a password' : undefined
}

/** A draft has no slug yet, and may have no title either. */
const ownPath = ({ slug, title, type, id }: Item): string =>
  (slug || title || `${type}-${id}`).replaceAll('/', '-')

function pagePath(page: Item, items: Map<string, Item>): string {
  const lineage: Item[] = []
  for (let next: Item | undefined = page; next?.type === 'page' && !lineage.includes(next);) {
    // The URL of a public page must not give away the title of a draft above it.
    if (next === page || (next.slug && next.status !== 'trash')) lineage.unshift(next)
    else break
    next = items.get(next.parentId)
  }
  return lineage.map(ownPath).join('/')
}

/** A draft's time in UTC is all zeros, so its local time is used. */
function dateOf({ xml }: Item, name: string, timeZone: string | undefined): string | undefined {
  const spellings = [`${xml.get(`wp:${name}_gmt`)} UTC`, xml.get(`wp:${name}`)]
  for (const typed of name === 'post_date' ? [...spellings, xml.get('pubDate')] : spellings) {
    try {
      return readDate(typed, timeZone)
    } catch {
      continue
    }
  }
  return undefined
}

const DAY = 86_400_000

/** Every save changes the time, so only a later day counts as an update. */
function updateOf(date: string | undefined, modified: string | undefined): string | undefined {
  return Date.parse(modified ?? '') - Date.parse(date ?? '') > DAY ? modified : undefined
}
