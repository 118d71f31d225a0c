import type { ReactNode } from 'react'
import { ArticleGrid } from '@/components/blog/article-grid'
import { ContactSection } from '@/components/contact/contact-section'
import { Page } from '@/components/layout/page'
import { MoreLink } from '@/components/ui/more-link'
import { pageContent, pageWords } from '@/content/page-content'
import { featuredOf } from '@/content/articles/related'
import { routes } from '@/model/urls/routes'
import { filled } from '@/content/text'
import { Hero } from './hero'
import styles from './home.module.css'
import { Offer } from './offer'
import { Statistics } from './statistics'
import { Testing } from './testing'

export async function Home({ notFound }: { notFound?: boolean }): Promise<ReactNode> {
  const t = await pageWords()
  const content = await pageContent()
  const [home, articles] = await Promise.all([content.page('homePage'), content.articles()])
  const featured = featuredOf(home.featuredArticles, articles)
  return (
    <Page current={routes.home} notFound={notFound}>
      <Hero hero={home.hero} greeting={home.greeting} />
      <Statistics home={home} />
      <Offer offer={home.offer} articles={articles} />
      <Testing testing={home.testing} />
      {featured.length > 0 && (
        <section className="container section">
          <div className={`row ${styles.articlesHeading}`}>
            <h2>{filled(home.articlesHeading) ?? t('home.fromTheBlog')}</h2>
            <MoreLink href={routes.blog}>{t('home.allArticles')}</MoreLink>
          </div>
          <ArticleGrid articles={featured} heading="h3" columns={2} />
        </section>
      )}
      <ContactSection page={routes.home} />
    </Page>
  )
}
