// Markdown as a source for `importSource`: one file, a folder of posts, or a whole site's folder.
import type { Hold } from '@/convert/holds'
import type { Entry, LinkTarget, Note, ReaderOptions, ImportSource } from '../common/entry'
import { findPosts, type Post } from './find-posts'
import { isOnThisSite, Links } from './links'
import { oldAddressesOf } from './old-urls'
import { postFields } from './post-fields'
import { isInDrafts } from './file-roles'
import { findSite, type Site } from './old-site'
import { SiteFiles } from './site-files'

interface Context {
  site: Site
  files: SiteFiles
  links: Links
  timeZone?: string
  /** Whether a post that says nothing of it is public. */
  isPublicByDefault: boolean
}

export function readMarkdownSource(
  path: string,
  { timeZone, uploads, shortcodes }: ReaderOptions,
): ImportSource {
  const site = findSite(path)
  const { posts, notes } = findPosts(path, site, shortcodes)
  if (posts.length === 0 && !notes.some(({ isRefusal }) => isRefusal)) {
    const skipped = notes.map(({ place, text }) => `${place}: ${text}`)
    const problem = `There is no Markdown (.md) or .ndjson file to import in ${path}. For WordPress or Word, give the file itself.`
    throw new Error([...skipped, problem].join('\n'))
  }
  const context = {
    site,
    timeZone,
    files: new SiteFiles(site, uploads),
    links: new Links(site),
    // If any note has `publish: true`, the others are meant to be private.
    isPublicByDefault: !posts.some(({ fields }) => fields.isPublic),
  }
  const entries = posts.map((post) => entryOf(post, context))
  return { entries, notes: [...notes, ...unusedKeysNote(path, posts)] }
}

function entryOf(post: Post, context: Context): Entry {
  const { file, place, type, fields, html } = post
  const { site, files, links } = context
  const { problems, notes, ...known } = postFields(fields, site, context.timeZone)
  const isTagged = site.generator === 'obsidian' && /[\s>]#(private|draft)[\s</]/i.test(html)
  const isDraft = fields.isPublic === false || isTagged || isInDrafts(file, site)
  const isShown = !isDraft && (fields.isPublic ?? context.isPublicByDefault)
  const unpublished = isDraft
    ? 'The source has it as a draft or private.'
    : 'Other notes have "publish: true", and it does not.'
  const holds = isShown
    ? [...post.holds, ...site.unread.map(unreadSettings)]
    : [{ cause: unpublished }]
  if (problems.length > 0)
    holds.push({ cause: 'A date or number in its front matter cannot be read.' })
  if (type === 'article' && fields.date === undefined)
    notes.push('It has no "date", so a new article is dated today. Set its date in the Studio.')
  let addNote: ((text: string) => void) | undefined

  const entry: Entry = {
    ...known,
    type,
    place,
    isPublic: isShown,
    holds,
    oldAddresses: oldAddressesOf({ ...post, date: known.date }, site),
    notes: [...notes, ...problems, ...post.notes.map(({ line, message }) => `${line}: ${message}`)],
    html(note) {
      addNote = note
      return html
    },
    findFile: (address) => files.locate(address, file, fields.pictureFolder),
    findLink(href): LinkTarget | undefined {
      const path = files.ownPath(href)
      if (path && files.offers(path, file)) return { file: href }
      const target = path ? links.find(path, entry, file) : links.atNotion(href)
      if (target) return { entry: target }
      if (href.startsWith('/') && path && !isOnThisSite(path)) {
        addNote?.(`The link "${href}" leads to nothing that was imported. Check it.`)
      }
      return undefined
    },
  }
  links.add(entry, file, fields.aliases)
  return entry
}

const unreadSettings = (place: string): Hold => ({
  cause: `The site's settings cannot be read in full (${place}), so it is not known what was public.`,
  advice: 'Correct that file, and import again.',
})

function unusedKeysNote(place: string, posts: Post[]): Note[] {
  const keys = [...new Set(posts.flatMap(({ fields }) => fields.unusedKeys))]
  const text = `Left out, as articles have no such field: ${keys.join(', ')}.`
  return keys.length > 0 ? [{ place, text }] : []
}
