// Runs the converter on one entry, and tells it where pictures, files and links lead.
import { assetHref } from '@/config/sanity'
import { describeChange } from '@/convert/changes'
import { looseName } from '@/convert/html/sections'
import { richTextFromHtml } from '@/convert/rich-text'
import type { Block, Fields, LinkTarget } from '@/convert/types'
import { mapObjects, type NewDocument } from '@/lake'
import { parseDocumentHref } from '@/model/urls/routed-types'
import { safeHref } from '@/model/rich-text/embeds'
import { decodePath } from '@/model/urls/routes'
import { RESERVED_IDS } from '@/model/rich-text/section-ids'
import { atLine, type EntryFiles } from './entry-files'
import { fileNameAt } from './media'
import type { Entry } from './entry'

/** The ids of the documents that a link may lead to. */
export interface Targets {
  idOf: (entry: Entry) => string | undefined
  idAt: (type: string, path: string) => string | undefined
}

export const assetField = (_ref: string): Fields => ({ asset: { _type: 'reference', _ref } })

export function needsDescription(names: string[]): string {
  const subject = names.length > 1 ? 'Each of these pictures' : 'The picture'
  return `${subject} needs a description for people who cannot see it: ${names.join(', ')}. The Studio will ask for it.`
}

export function convertEntry(
  entry: Entry,
  page: Document,
  files: EntryFiles,
  targets: Targets,
): { content: Block[]; notes: string[]; sections: Map<string, string> } {
  const notes: string[] = []
  const undescribed = new Map<string | undefined, Set<string>>()
  const note = (element: Element, text: string): void => {
    notes.push(atLine(lineOf(element), text))
  }

  const { blocks, changes, sections } = richTextFromHtml(page, {
    picture(address, element) {
      const id = files.assetAt(address, 'image', lineOf(element))
      if (id && !element.getAttribute('alt')?.trim()) {
        const names = undescribed.get(lineOf(element)) ?? new Set()
        undescribed.set(lineOf(element), names)
        names.add(address.startsWith('data:') ? 'in the text' : fileNameAt({ url: address }))
      }
      return id ? assetField(id) : undefined
    },
    file(address, element) {
      const target = entry.findLink?.(address, () => {})
      const isFile = target && 'file' in target
      const id = isFile && files.assetAt(target.file, undefined, lineOf(element))
      return id && id.startsWith('file-') ? assetField(id) : undefined
    },
    link(address, element): LinkTarget | undefined {
      const target = entry.findLink?.(address, (text) => note(element, text)) ?? { href: address }
      if ('file' in target) {
        const id = files.assetAt(target.file, undefined, lineOf(element))
        return asLink(id ? assetHref(id) : safeHref(address))
      }
      const id = 'entry' in target ? targets.idOf(target.entry) : idAtHref(target.href, targets)
      const section = /#(.+)/.exec(address)?.[1]
      if (id) return { id, ...(section && { section: decodePath(section) }) }
      const link = asLink('href' in target ? safeHref(target.href) && target.href : undefined)
      if (!link) note(element, `The link "${address}" leads nowhere. Its words are kept.`)
      return link
    },
  })
  for (const change of changes) note(change.element, describeChange(change))
  for (const [line, names] of undescribed) notes.push(atLine(line, needsDescription([...names])))
  return { content: blocks, notes, sections }
}

const asLink = (href: string | undefined): LinkTarget | undefined => (href ? { href } : undefined)

const lineOf = (element: Element): string | undefined =>
  element.closest('[data-line]')?.getAttribute('data-line') ?? undefined

function idAtHref(href: string, targets: Targets): string | undefined {
  const { type, path = '' } = parseDocumentHref(href.replace(/\/?(#.*)?$/, '')) ?? {}
  return type === 'article' || type === 'page' ? targets.idAt(type, path) : undefined
}

/** A link to another entry's heading gets that heading's id here, which is known only at the end. */
export function withSectionLinks(
  document: NewDocument,
  sections: Map<string, Map<string, string>>,
  note: (text: string) => void,
): NewDocument {
  return mapObjects(document, (object) => {
    const { section: typed, ...link } = object
    const ids = sections.get(Object(link.article)._ref)
    if (!ids || typeof typed !== 'string') return object
    // Obsidian names a heading by its words, and each generator spells them in its own way.
    const section = ids.get(typed) ?? ids.get(looseName(typed))
    if (section) return { ...link, section }
    if (RESERVED_IDS.includes(typed)) return object
    note(`A link's target has no heading "#${typed}", so the link leads to its top. Check it.`)
    return link
  }) as NewDocument
}
