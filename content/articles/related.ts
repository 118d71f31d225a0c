import type { ArticleSummary, Catalog } from '../catalog'
import { listOf, type Article } from '../content'
import { linkedArticleIds } from '../rich-text/blocks'
import type { HomePage } from '../sanity.types'

const RELATED_COUNT = 3
const FEATURED_COUNT = 2

type Articles = Catalog<ArticleSummary>

export type ArticleWithNeighbors = Article & Record<'series' | 'related', ArticleSummary[]>

export function withNeighbors(article: Article, articles: Articles): ArticleWithNeighbors {
  return { ...article, series: seriesOf(article, articles), related: relatedTo(article, articles) }
}

/** The published articles of an article's series, itself included, by number. */
export function seriesOf({ seriesId }: ArticleSummary, articles: Articles): ArticleSummary[] {
  const rankOf = ({ seriesNumber }: ArticleSummary): number =>
    seriesNumber ?? Number.MAX_SAFE_INTEGER
  return articles.all
    .filter((each) => seriesId && each.seriesId === seriesId)
    .reverse()
    .sort((a, b) => rankOf(a) - rankOf(b))
}

/** Articles that this one links to, then those nearest in date. Its own series is left out. */
export function relatedTo(article: Article, articles: Articles): ArticleSummary[] {
  const at = articles.all.findIndex(({ id }) => id === article.id)
  const nearest = [1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6].map((step) => articles.all[at + step])
  const linked = linkedArticleIds(article.content).map((id) => articles.byId(id))
  return listOf([...new Set([...linked, ...nearest])])
    .filter(({ id, seriesId }) => id !== article.id && !(seriesId && seriesId === article.seriesId))
    .slice(0, RELATED_COUNT)
}

/** The articles chosen for the home page. The newest ones replace any that is not published. */
export function featuredOf(
  chosen: HomePage['featuredArticles'],
  articles: Articles,
): ArticleSummary[] {
  const published = listOf(chosen).map(({ _ref }) => articles.byId(_ref))
  return listOf([...new Set([...published, ...articles.all.slice(0, FEATURED_COUNT)])]).slice(
    0,
    FEATURED_COUNT,
  )
}
