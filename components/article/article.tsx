import type { ReactNode } from 'react'
import { ArticleGrid } from '@/components/blog/article-grid'
import { CallToAction } from '@/components/layout/calls'
import { Page } from '@/components/layout/page'
import { RichText } from '@/components/rich-text/rich-text'
import { pageContent, pageWords } from '@/content/page-content'
import type { ArticleWithNeighbors } from '@/content/articles/related'
import { routes } from '@/model/urls/routes'
import { articleData } from '@/content/seo/structured-data'
import { ArticleHeader } from './article-header'
import styles from './article.module.css'
import { AuthorBox } from './author-box'
import { Contents } from './contents'
import { SeriesNavigation } from './series-navigation'
import { Topics } from './topics'

export async function Article({ article }: { article: ArticleWithNeighbors }): Promise<ReactNode> {
  const t = await pageWords()
  const content = await pageContent()
  const [topics, authors] = await Promise.all([content.catalog('topic'), content.catalog('author')])
  const { related, series } = article
  return (
    <Page current={routes.blog} about={articleData(article, t)}>
      <article className="container">
        <ArticleHeader article={article} />
        <div className={`stack ${styles.columns}`}>
          <Contents content={article.content} />
          <div className={`stack ${styles.body}`}>
            <RichText content={article.content} />
            <Topics
              topics={[...new Set(article.topicIds)].flatMap((id) => topics.byId(id) ?? [])}
            />
            <SeriesNavigation article={article} series={series} />
            {article.authors.map((author) => (
              <AuthorBox
                key={author._id}
                author={author}
                href={authors.byId(author._id)?.href}
                isOnly={article.authors.length === 1}
              />
            ))}
          </div>
        </div>
      </article>
      <div className={`container section screen-only stack ${styles.after}`}>
        <div className={`stack ${styles.calls}`}>
          <CallToAction name="contactCall" />
          <CallToAction name="calculatorCall" />
        </div>
        {related.length > 0 && (
          <section aria-labelledby="related">
            <h2 id="related">{t('article.related')}</h2>
            <ArticleGrid articles={related} heading="h3" />
          </section>
        )}
      </div>
    </Page>
  )
}
