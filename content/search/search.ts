import { setImmediate as nextTurn } from 'node:timers/promises'
import { shared } from '@/config/shared'
import { ARTICLES_PER_PAGE } from '@/model/urls/routes'
import type { ArticleSummary, Catalog } from '../catalog'
import { contentClient } from '../client'
import { listOf, publishedContent } from '../content'
import { oncePerGeneration } from '../cache/generation'
import { articleCreditsQuery, articleTextsQuery } from '../queries'
import { rank, type Ranking } from './rank'
import { searchableOf } from './searchable'
import { TextIndex } from './text-index'
import { thesaurusOf, type Thesaurus } from './thesaurus'
import type { ArticleTextsQueryResult } from '../sanity.types'
import { searchLanguageOf } from './languages'

export interface SearchResult {
  title: string
  path: string
  snippet: string
  /** As shown, such as "February 2022". */
  month: string
}

export interface SearchAnswer extends Omit<Ranking, 'ids'> {
  /** The best matches, up to one page. */
  results: SearchResult[]
  total: number
}

/** Batches are small, so that the store can answer the pages' queries between them. */
const BATCH_SIZE = 25
/** If a turn of the event loop takes longer than this, the server is busy with other work. */
const IDLE_TURN_MILLISECONDS = 0.1
const IDLE_TURNS = 5
/** On a busy server the index must still get built. */
const LONGEST_PAUSE_MILLISECONDS = 15

const state = shared('search', () => ({
  language: undefined as string | undefined,
  index: new TextIndex(),
  /** How many searches wait for the index. */
  waiting: 0,
  versions: new Map<string, string>(),
  updating: Promise.resolve(),
}))

/** Published articles only, in a preview too. */
export async function searchArticles(query: string): Promise<SearchAnswer> {
  if (!query.trim()) return { results: [], total: 0 }
  state.waiting++
  const { articles, thesaurus } = await prepared().finally(() => state.waiting--)
  const { ids, ...notes } = rank(query, state.index, thesaurus)
  const found = listOf(ids.map((id) => articles.byId(id)))
  const results = found
    .slice(0, ARTICLES_PER_PAGE)
    .map(({ title, path, snippet, month }) => ({ title, path, snippet, month }))
  return { results, total: found.length, ...notes }
}

/** Builds the index before anyone searches. If that fails, the first search tries again. */
export function warmUpSearch(): void {
  prepared().catch(() => {})
}

function prepared(): Promise<{ articles: Catalog<ArticleSummary>; thesaurus: Thesaurus }> {
  return oncePerGeneration('search', async () => {
    const [articles, settings, brand] = await Promise.all([
      publishedContent.articles(),
      publishedContent.settings(),
      publishedContent.brand(),
    ])
    await (state.updating = state.updating
      .catch(() => {})
      .then(() => update(articles, brand.language)))
    return { articles, thesaurus: thesaurusOf(settings, state.index.language) }
  })
}

/** Brings the index up to date, reading only the articles that have changed. */
async function update(articles: Catalog<ArticleSummary>, language?: string): Promise<void> {
  if (language !== state.language)
    Object.assign(state, {
      language,
      index: new TextIndex(searchLanguageOf(language)),
      versions: new Map(),
    })
  const { index, versions } = state
  for (const id of versions.keys()) {
    if (articles.byId(id)) continue
    index.remove(id)
    versions.delete(id)
  }
  const rows = await contentClient().fetch(articleCreditsQuery)
  const credits = new Map(rows.map((row) => [row._id, row]))
  // Renaming a series or an author leaves the revisions of their articles as they were.
  const versionOf = ({ id, revision }: ArticleSummary): string =>
    JSON.stringify([revision, credits.get(id)])
  const changed = articles.all.filter((article) => versions.get(article.id) !== versionOf(article))
  const read = async (from: number): Promise<ArticleTextsQueryResult> => {
    const ids = changed.slice(from, from + BATCH_SIZE).map(({ id }) => id)
    return ids.length > 0 ? contentClient().fetch(articleTextsQuery, { ids }) : []
  }
  let next = read(0)
  for (let from = 0; from < changed.length; from += BATCH_SIZE) {
    const batch = changed.slice(from, from + BATCH_SIZE)
    const texts = await next
    // The store reads the next batch while this one is indexed.
    next = read(from + BATCH_SIZE)
    next.catch(() => {})
    for (const article of batch) {
      const content = texts.find(({ _id }) => _id === article.id)?.content
      const searchable = searchableOf(article, { content, ...credits.get(article.id) })
      await giveWay()
      index.put(searchable)
      versions.set(article.id, versionOf(article))
      await giveWay()
    }
  }
}

/**
 * Pauses so that requests in progress can finish. One that goes through Next needs many turns of
 * the event loop.
 */
async function giveWay(): Promise<void> {
  if (state.waiting > 0) return nextTurn()
  const deadline = performance.now() + LONGEST_PAUSE_MILLISECONDS
  for (let idle = 0; idle < IDLE_TURNS && performance.now() < deadline;) {
    const started = performance.now()
    await nextTurn()
    idle = performance.now() - started < IDLE_TURN_MILLISECONDS ? idle + 1 : 0
  }
}
