// Reads the starter content from seed/.
import { dirname, join } from 'node:path'
import type { JsonObject } from '@/lake'
import { readMarkdown } from '@/convert/markdown'
import { parseHtml } from '@/convert/parse-html'
import { richTextFromHtml } from '@/convert/rich-text'
import type { Block } from '@/convert/types'
import { parseDocumentHref } from '@/model/urls/routed-types'
import { readDate } from '@/convert/dates'
import { findFiles } from '../common/find-files'
import type { Content } from '../sanity/content'
import { readDocuments } from '../sanity/read-documents'
import { readText } from '../common/read-text'
import { packageRoot } from '@/config/package-root'

export function starterContent(): Content {
  const root = join(packageRoot, 'seed')
  const { documents, assets } = readDocuments(join(root, 'documents.json'))
  const referenceTo = (name: string | undefined): JsonObject | undefined => {
    const named = documents.find(({ document }) => name === (document.name ?? document.title))
    return name && named ? { _type: 'reference', _ref: named.document._id } : undefined
  }
  const picture = (address: string, place: string): JsonObject => {
    const file = join(dirname(place), address)
    assets.set(file, { kind: 'image', file, place })
    return { _sanityAsset: file }
  }
  const richText = (html: string, place: string): Block[] =>
    richTextFromHtml(parseHtml(html), {
      picture: (address) => picture(address, place),
      link(href) {
        const linked = parseDocumentHref(href)
        return linked?.type === 'article' ? { id: `article-${linked.path}` } : { href }
      },
    }).blocks

  const articles = findFiles(join(root, 'articles')).map((place) => {
    const { fields, html } = readMarkdown(readText(place), { fileName: place })
    const { title, path, date, updated, snippet, cover, authors, series, seriesNumber } = fields
    const document = {
      _id: `article-${path}`,
      _type: 'article',
      title,
      path: { _type: 'slug', current: path },
      date: date && readDate(date),
      updated: updated && readDate(updated),
      snippet,
      cover: cover && { ...picture(cover.address, place), _type: 'image', alt: cover.alt },
      author: referenceTo(authors[0]),
      series: referenceTo(series),
      seriesNumber: seriesNumber && Number(seriesNumber),
      content: richText(html, place),
    }
    return { document, place }
  })

  const place = join(root, 'privacy.md')
  const { frontMatter, html } = readMarkdown(readText(place), { fileName: place })
  const content = richText(html, place)
  const document = { ...frontMatter, _id: 'privacyPage', _type: 'privacyPage', content }
  return { documents: [...documents, ...articles, { document, place }], assets }
}
