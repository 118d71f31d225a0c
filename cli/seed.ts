import { join } from 'node:path'
import { DRAFT_PREFIX, headOf, HOST_IDENTITY, isAsset, type Lake } from '@/lake'
import type { Content } from './archive/content'
import { InputErrors } from './archive/input-errors'
import { importContent } from './archive/import-content'
import { readDocuments } from './archive/read-documents'
import { readText } from './archive/text-file'
import { embeddedDataset } from '@/operations/datasets/embedded-dataset'
import { readArticleFile } from './markdown/article-file'
import { articleFields, sourceFor, type ImportContext } from './markdown/articles'
import { findMarkdownFiles } from './markdown/find-files'
import { splitFrontMatter } from './markdown/front-matter'
import { richTextFrom } from './markdown/rich-text'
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
  const files = findMarkdownFiles(join(root, 'articles')).map(readArticleFile)
  const context: ImportContext = {
    root,
    files,
    ids: new Map(files.map(({ path }) => [path.text, `article-${path.text}`])),
    named: documents.map(({ document }) => document),
    assets,
    errors: new InputErrors(),
    notes: [],
  }
  for (const file of files) {
    const document = { ...articleFields(file, context), _id: `article-${file.path.text}` }
    documents.push({ document, place: file.file })
  }

  const place = join(root, 'privacy.md')
  const { fields, body } = splitFrontMatter(readText(place), place)
  const privacyPage = {
    ...Object.fromEntries(fields.map(({ key, text }) => [key, text])),
    _id: 'privacyPage',
    _type: 'privacyPage',
    content: richTextFrom(body, sourceFor(place, context)),
  }
  context.errors.throwIfAny()
  return { documents: [...documents, { document: privacyPage, place }], assets }
}
