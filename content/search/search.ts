import { shared } from '@/config/shared'
import type { ArticleSummary, Catalog } from '../catalog'
import { contentClient } from '../client'
import { listOf, publishedContent } from '../content'
import { oncePerGeneration } from '../generation'
import { articleTextsQuery } from '../queries'
import { wordsOf } from '../rich-text'
import { ARTICLES_PER_PAGE } from '@/model/routes'
import { monthOf } from '../text'
import { TextIndex } from './text-index'

export interface SearchResult {
  title: string
  path: string
  snippet: string
  /** As shown, such as "February 2022". */
  month: string
}

export interface SearchAnswer {
  /** The best matches, up to one page. */
  results: SearchResult[]
  total: number
}

/** Batches are small, so that the server can answer requests between them. */
const BATCH_SIZE = 25

const state = shared('search', () => ({
  index: new TextIndex(),
  revisions: new Map<string, string>(),
  updating: Promise.resolve(),
}))

/** Published articles only, in a preview too. */
export async function searchArticles(query: string): Promise<SearchAnswer> {
  if (!query.trim()) return { results: [], total: 0 }
  const articles = await oncePerGeneration('search', async () => {
    const catalog = await publishedContent.articles()
    await (state.updating = state.updating.catch(() => {}).then(() => update(catalog)))
    return catalog
  })
  const found = listOf(state.index.search(query).map((id) => articles.byId(id)))
  const results = found
    .slice(0, ARTICLES_PER_PAGE)
    .map(({ title, path, snippet, date }) => ({ title, path, snippet, month: monthOf(date) }))
  return { results, total: found.length }
}

/** Brings the index up to date, reading only the articles that have changed. */
async function update(articles: Catalog<ArticleSummary>): Promise<void> {
  const { index, revisions } = state
  for (const id of revisions.keys()) {
    if (articles.byId(id)) continue
    index.remove(id)
    revisions.delete(id)
  }
  const changed = articles.all.filter(({ id, revision }) => revisions.get(id) !== revision)
  for (let from = 0; from < changed.length; from += BATCH_SIZE) {
    const batch = changed.slice(from, from + BATCH_SIZE)
    const texts = await contentClient().fetch(articleTextsQuery, { ids: batch.map(({ id }) => id) })
    for (const { id, title, snippet, revision } of batch) {
      index.put({ id, title, snippet, body: wordsOf(texts.find(({ _id }) => _id === id)?.content) })
      revisions.set(id, revision)
    }
  }
}
