import type { ReactNode } from 'react'
import { Page } from '@/components/layout/page'
import { PageIntro } from '@/components/layout/page-intro'
import { pageContent } from '@/content/page-content'
import { fixedPages } from '@/model/urls/fixed-pages'
import { routes } from '@/model/urls/routes'
import { searchArticles } from '@/content/search/search'
import { blogData } from '@/content/seo/structured-data'
import { ArticleList } from './article-list'
import { Search } from './search'

interface BlogProps {
  page?: number
  /** Searched on the server, so that a shared URL and a browser without JavaScript get results. */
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
  const list = <ArticleList articles={articles.all} href={routes.blog} page={page} />
  return (
    <Page current={routes.blog} about={blogData()} notFound={notFound}>
      <PageIntro name={fixedPages.blogPage.name} heading={heading} intro={intro} />
      {articles.all.length > 0 ? (
        <Search initialQuery={query} initialAnswer={answer}>
          {list}
        </Search>
      ) : (
        <div className="container page-end">{list}</div>
      )}
    </Page>
  )
}
