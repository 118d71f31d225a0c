import { randomUUID } from 'node:crypto'
import { DRAFT_PREFIX, type NewDocument } from '@/lake'
import { counted } from '@/operations/counted'
import { Faults } from '../archive/faults'
import { importContent } from '../archive/import-content'
import type { Dataset } from '@/operations/datasets/dataset'
import { readArticleFile, type ArticleFile } from './article-file'
import { articleFields, type Surroundings } from './articles'

type Article = NewDocument & { path?: { current?: string } }

const ARTICLES = '*[_type == "article" && !(_id in path("versions.**"))] { ..., "content": null }'
const NAMED = '*[_type in ["author", "series"]] { _id, _type, name, title }'

/** Makes a draft of each file or, if any has a fault, of none. Returns the lines of a report. */
export async function importDrafts(
  dataset: Dataset,
  { root, paths, replace }: { root: string; paths: string[]; replace?: boolean },
): Promise<string[]> {
  const faults = new Faults()
  const files = paths.flatMap((path) => faults.attempt(path, () => readArticleFile(path)) ?? [])
  const existing = articlesByPath(await dataset.fetch<Article[]>(ARTICLES, 'raw'))
  const ids = new Map([...existing].map(([path, { _id }]) => [path, publishedId(_id)]))
  refuseTakenPaths(files, existing, Boolean(replace), faults)
  for (const { path } of files) ids.set(path.text, ids.get(path.text) ?? randomUUID())

  const named = await dataset.fetch<NewDocument[]>(NAMED, 'published')
  const around: Surroundings = { root, files, ids, named, assets: new Map(), faults, notes: [] }
  const documents = files.map((file) => {
    // What was set in the Studio, and the file does not mention, stays.
    const { _rev, _updatedAt, ...kept } = existing.get(file.path.text) ?? ({} as Article)
    const document = {
      date: new Date().toISOString(),
      ...kept,
      ...articleFields(file, around),
      _id: DRAFT_PREFIX + ids.get(file.path.text),
    }
    return { document, place: `${file.file}:1` }
  })
  faults.throwIfAny()
  const { assets } = await importContent(dataset, { documents, assets: around.assets }, { replace })

  const unused = [...new Set(files.flatMap(({ unusedKeys }) => unusedKeys))]
  return [
    ...files.map(({ file, title, path }) => `${file}: "${title}" at /blog/${path.text}`),
    ...around.notes,
    ...(unused.length > 0
      ? [`Left out, as articles have no such field: ${unused.join(', ')}.`]
      : []),
    `Imported ${counted(files.length, 'draft')} and ${counted(assets, 'picture')}. Check and publish them in the Studio.`,
  ]
}

function publishedId(id: string): string {
  return id.startsWith(DRAFT_PREFIX) ? id.slice(DRAFT_PREFIX.length) : id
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
  faults: Faults,
): void {
  // By article, not by path: one whose draft has a new path is found under both.
  const earlier = new Map<Article | string, ArticleFile>()
  for (const file of files) {
    const { path } = file
    const article = existing.get(path.text)
    const twin = earlier.get(article ?? path.text)
    earlier.set(article ?? path.text, file)
    if (twin) {
      const clash = twin.path.text === path.text ? 'is also that of' : 'means the same article as'
      faults.add(path.place, `The path "${path.text}" ${clash} ${twin.file}.`)
    } else if (article && !replace) {
      faults.add(
        path.place,
        `The article "${article.title}" has the path "${path.text}". Give this another "path:", or add --replace to make it that article's draft.`,
      )
    }
  }
}
