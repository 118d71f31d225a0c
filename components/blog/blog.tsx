import type { ReactNode } from 'react'
import { Page } from '@/components/layout/page'
import { PageIntro } from '@/components/layout/page-intro'
import { pageContent, pageWords } from '@/content/page-content'
import { routes } from '@/model/urls/routes'
import { searchArticles } from '@/content/search/search'
import { blogData } from '@/content/seo/structured-data'
import { ArticleList } from './article-list'
import { Search } from './search'
import { only } from '@/wording/translate'

interface BlogProps {
  page?: number
  /** Searched on the server, so that a shared URL and a browser without JavaScript get results. */
  query?: string
  notFound?: boolean
}

export async function Blog({ page = 1, query = '', notFound }: BlogProps): Promise<ReactNode> {
  const t = await pageWords()
  const content = await pageContent()
  const [{ heading, intro }, articles, answer] = await Promise.all([
    content.page('blogPage'),
    content.articles(),
    searchArticles(query),
  ])
  const list = <ArticleList articles={articles.all} href={routes.blog} page={page} />
  return (
    <Page current={routes.blog} about={blogData()} notFound={notFound}>
      <PageIntro name={t('page.blogPage')} heading={heading} intro={intro} />
      {articles.all.length > 0 ? (
        <Search initialQuery={query} initialAnswer={answer} wording={only(t.wording, 'search')}>
          {list}
        </Search>
      ) : (
        <div className="container page-end">{list}</div>
      )}
    </Page>
  )
}
