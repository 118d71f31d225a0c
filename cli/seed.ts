import { dirname, join } from 'node:path'
import { DRAFT_PREFIX, headOf, HOST_IDENTITY, isAsset, type JsonObject, type Lake } from '@/lake'
import { readMarkdown } from '@/convert/markdown'
import { parseHtml } from '@/convert/parse-html'
import { richTextFromHtml } from '@/convert/rich-text'
import type { Block } from '@/convert/source'
import { parseDocumentHref } from '@/model/addressed-types'
import { readDate } from './archive/dates'
import { findFiles } from './markdown/find-files'
import type { Content } from './archive/content'
import { importContent } from './archive/import-content'
import { readDocuments } from './archive/read-documents'
import { readText } from './archive/text-file'
import { embeddedDataset } from '@/operations/datasets/embedded-dataset'
import { packageRoot } from '@/config/package-root'

/**
 * Loads the starter content into a dataset that has never been written to, so what an owner
 * deletes stays deleted. It arrives in one transaction, so it is never half loaded.
 */
export async function seedIfNew(lake: Lake, dataset: string): Promise<void> {
  if (headOf(lake.database, dataset) > 0) return
  await importContent(embeddedDataset(lake, dataset), starterContent(join(packageRoot, 'seed')))
  await publishFromDrafts(lake, dataset)
}

/** The Studio's "Review changes" shows a whole document as new unless it once was a draft. */
async function publishFromDrafts(lake: Lake, dataset: string): Promise<void> {
  const request = { dataset, identity: HOST_IDENTITY }
  const documents = [...lake.snapshot(dataset)].filter((document) => !isAsset(document))
  await lake.writer.mutate(
    request,
    documents.map((document) => ({ create: { ...document, _id: DRAFT_PREFIX + document._id } })),
  )
  await lake.writer.act(
    request,
    documents.map(({ _id }) => ({
      actionType: 'sanity.action.document.publish',
      draftId: DRAFT_PREFIX + _id,
      publishedId: _id,
    })),
  )
}

function starterContent(root: string): Content {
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
