import { randomUUID } from 'node:crypto'
import { DRAFT_PREFIX, type NewDocument } from '@/lake'
import { addressedTypes } from '@/model/addressed-types'
import { counted } from '@/model/counted'
import { knownTimeZone } from '@/model/time-zone'
import { InputErrors } from '../archive/input-errors'
import { importContent } from '../archive/import-content'
import type { Dataset } from '@/operations/datasets/dataset'
import { readArticleFile, type ArticleFile } from './article-file'
import { articleFields, type ImportContext } from './articles'

type Article = NewDocument & { path?: { current?: string } }

const ARTICLES = '*[_type == "article" && !(_id in path("versions.**"))] { ..., "content": null }'
const NAMED = '*[_type in ["author", "series"]] { _id, _type, name, title }'
const TIME_ZONE = '*[_id == "settings"][0].timeZone'

/** Makes a draft of each file, or of none if any has an error. Returns the lines to print. */
export async function importDrafts(
  dataset: Dataset,
  { root, paths, replace }: { root: string; paths: string[]; replace?: boolean },
): Promise<string[]> {
  const errors = new InputErrors()
  const files = paths.flatMap((path) => errors.attempt(path, () => readArticleFile(path)) ?? [])
  const existing = articlesByPath(await dataset.fetch<Article[]>(ARTICLES, 'raw'))
  const ids = new Map([...existing].map(([path, { _id }]) => [path, _id.replace(/^drafts\./, '')]))
  refuseTakenPaths(files, existing, Boolean(replace), errors)
  for (const { path } of files) ids.set(path.text, ids.get(path.text) ?? randomUUID())

  const named = await dataset.fetch<NewDocument[]>(NAMED, 'published')
  const timeZone = knownTimeZone(await dataset.fetch(TIME_ZONE, 'published'))
  const context: ImportContext = {
    root,
    files,
    ids,
    named,
    timeZone,
    assets: new Map(),
    errors,
    notes: [],
  }
  const documents = files.map((file) => {
    // Fields that were set in the Studio are kept unless the file sets them.
    const { _rev, _updatedAt, ...kept } = existing.get(file.path.text) ?? ({} as Article)
    const document = {
      date: new Date().toISOString(),
      ...kept,
      ...articleFields(file, context),
      _id: DRAFT_PREFIX + ids.get(file.path.text),
    }
    return { document, place: `${file.file}:1` }
  })
  errors.throwIfAny()
  const { assets } = await importContent(
    dataset,
    { documents, assets: context.assets },
    { replace },
  )

  const { prefix } = addressedTypes.article
  const unused = [...new Set(files.flatMap(({ unusedKeys }) => unusedKeys))]
  return [
    ...files.map(({ file, title, path }) => `${file}: "${title}" at ${prefix}${path.text}`),
    ...context.notes,
    ...(unused.length > 0
      ? [`Left out, as articles have no such field: ${unused.join(', ')}.`]
      : []),
    `Imported ${counted(files.length, 'draft')} and ${counted(assets, 'picture')}. Check and publish them in the Studio.`,
  ]
}

/** The newest version of each article, under its published path and its draft's. */
function articlesByPath(articles: Article[]): Map<string, Article> {
  const byId = new Map(articles.map((article) => [article._id, article]))
  return new Map(
    articles
      .filter(({ path }) => path?.current)
      .map((article) => [
        String(article.path?.current).normalize('NFC'),
        byId.get(DRAFT_PREFIX + article._id) ?? article,
      ]),
  )
}

function refuseTakenPaths(
  files: ArticleFile[],
  existing: Map<string, Article>,
  replace: boolean,
  errors: InputErrors,
): void {
  // Keyed by article, because an article whose draft has a new path is known by two paths.
  const earlier = new Map<Article | string, ArticleFile>()
  for (const file of files) {
    const { path } = file
    const article = existing.get(path.text)
    const duplicate = earlier.get(article ?? path.text)
    earlier.set(article ?? path.text, file)
    if (duplicate) {
      const clash =
        duplicate.path.text === path.text ? 'is also that of' : 'means the same article as'
      errors.add(path.place, `The path "${path.text}" ${clash} ${duplicate.file}.`)
    } else if (article && !replace) {
      errors.add(
        path.place,
        `The article "${article.title}" has the path "${path.text}". Give this another "path:", or add --replace to make it that article's draft.`,
      )
    }
  }
}
