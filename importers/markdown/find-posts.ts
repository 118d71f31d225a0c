import { existsSync, statSync } from 'node:fs'
import { join, relative, resolve } from 'node:path'
import { describeError } from '@/platform/errors'
import type { Shortcodes } from '@/convert/holds'
import { readMarkdown, type MarkdownArticle } from '@/convert/markdown'
import { MARKDOWN_ENDING } from '@/convert/markdown/file-name'
import { readText } from '../common/read-text'
import { progress } from '../common/progress'
import type { Note } from '../common/entry'
import { defaultsFor } from './front-matter-defaults'
import { findFiles } from '../common/find-files'
import { roleOf, type Role } from './file-roles'
import { dataAt, type Site } from './old-site'
import { whyUnbuilt } from './excluded-files'

export interface Post extends MarkdownArticle {
  type: 'article' | 'page'
  /** An absolute path, and the same as the user would type it. */
  file: string
  place: string
}

/** Reads the posts and pages in a folder, or one file. The notes name the other Markdown files. */
export function findPosts(
  path: string,
  site: Site,
  shortcodes?: Shortcodes,
): { posts: Post[]; notes: Note[] } {
  const isFolder = statSync(path).isDirectory()
  const places = isFolder ? findFiles(path).filter((file) => MARKDOWN_ENDING.test(file)) : [path]
  const posts: Post[] = []
  const notes: Note[] = []
  const skip = (place: string, reason: string): void => {
    notes.push({ place, text: `Skipped, as ${reason}. To have a file anyway, import it by name.` })
  }
  if (existsSync(join(path, 'node_modules'))) skip(join(path, 'node_modules'), 'it holds packages')

  const step = progress(places.length, 'files read')
  for (const place of places) {
    step()
    const file = resolve(place)
    try {
      const text = readText(place)
      const role = roleOf(file, /^\s*(---|\+\+\+|\{)/.test(text), site)
      if (isFolder && 'skipped' in role) {
        skip(
          role.at.length < resolve(path).length ? place : join(path, relative(path, role.at)),
          role.skipped,
        )
      } else if (!text.trim()) {
        notes.push({ place, text: 'The file is empty.', isRefusal: true })
      } else {
        const post = readPost(text, { file, place, role }, site, shortcodes)
        const isThemes = isFolder && post.type === 'page' && !post.html.trim()
        if (isThemes) skip(place, 'it has no text of its own')
        else posts.push(post)
      }
    } catch (error) {
      const text = describeError(error)
      notes.push({ place, text: text.replace(`${place}:`, '').trim(), isRefusal: true })
    }
  }
  // A Hugo site without sections keeps its posts where another keeps its pages.
  if (site.generator === 'hugo' && posts.every(({ type }) => type === 'page')) {
    for (const post of posts) if (post.fields.date) post.type = 'article'
  }
  return { posts, notes }
}

function readPost(
  text: string,
  { file, place, role }: { file: string; place: string; role: Role },
  site: Site,
  shortcodes: Shortcodes | undefined,
): Post {
  const article = readMarkdown(text, {
    fileName: file,
    // A site that is written in Obsidian may have that program's comments beside its own tags.
    dialect: site.isInVault ? undefined : site.generator,
    spacedLists: site.generator === 'jekyll',
    shortcodes,
    omitsHtml:
      site.generator === 'hugo' &&
      String(dataAt(site.config, 'markup', 'goldmark', 'renderer').unsafe) !== 'true',
    defaults: defaultsFor(file, site),
    breaks: site.generator === 'obsidian' && site.config.strictLineBreaks !== 'true',
  })
  const unbuilt = 'skipped' in role ? role.skipped : whyUnbuilt(file, site)
  if (unbuilt) article.holds.push({ cause: `It was no page of the old site: ${unbuilt}.` })
  return { ...article, file, place, type: 'type' in role ? role.type : 'article' }
}
