import type { ReactNode } from 'react'
import { Page } from '@/components/layout/page'
import { PageIntro } from '@/components/layout/page-intro'
import { EmptyState } from '@/components/ui/empty-state'
import { pageCount } from '@/content/catalog'
import { pageContent } from '@/content/page-content'
import { fixedPages } from '@/model/fixed-pages'
import { ARTICLES_PER_PAGE, routes } from '@/model/routes'
import { searchArticles } from '@/content/search/search'
import { blogData } from '@/content/structured-data'
import { ArticleGrid } from './article-grid'
import { Pagination } from './pagination'
import { Search } from './search'

interface BlogProps {
  page?: number
  /** Searched on the server, so that a shared address and a browser without JavaScript get results. */
  query?: string
  notFound?: boolean
}

export async function Blog({ page = 1, query = '', notFound }: BlogProps): Promise<ReactNode> {
  const content = await pageContent()
  const [{ heading, intro }, articles, answer] = await Promise.all([
    content.page('blogPage'),
    content.articles(),
    searchArticles(query),
  ])
  const shown = articles.all.slice((page - 1) * ARTICLES_PER_PAGE, page * ARTICLES_PER_PAGE)
  return (
    <Page current={routes.blog} about={blogData()} notFound={notFound}>
      <PageIntro name={fixedPages.blogPage.name} heading={heading} intro={intro} />
      <Search initialQuery={query} initialAnswer={answer}>
        {shown.length > 0 ? (
          <ArticleGrid articles={shown} heading="h2" eager />
        ) : (
          <EmptyState heading="No articles yet">Please look in again soon.</EmptyState>
        )}
        <Pagination page={page} count={pageCount(articles)} />
      </Search>
    </Page>
  )
}
