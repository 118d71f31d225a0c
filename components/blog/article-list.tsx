import type { ReactNode } from 'react'
import { EmptyState } from '@/components/ui/empty-state'
import { pageCount, type ArticleSummary } from '@/content/catalog'
import { ARTICLES_PER_PAGE } from '@/model/urls/routes'
import { ArticleGrid } from './article-grid'
import { Pagination } from './pagination'
import { pageWords } from '@/content/page-content'

interface ArticleListProps {
  articles: ArticleSummary[]
  /** The URL of the list's first page. */
  href: string
  page: number
}

/** One page of the articles, with links to the others. */
export async function ArticleList({ articles, href, page }: ArticleListProps): Promise<ReactNode> {
  const t = await pageWords()
  const shown = articles.slice((page - 1) * ARTICLES_PER_PAGE, page * ARTICLES_PER_PAGE)
  return (
    <>
      {shown.length > 0 ? (
        <ArticleGrid articles={shown} heading="h2" eager />
      ) : (
        <EmptyState heading={t('blog.noneHeading')}>{t('blog.noneText')}</EmptyState>
      )}
      <Pagination href={href} page={page} count={pageCount(articles)} />
    </>
  )
}
