import type { ReactNode } from 'react'
import { ArticleGrid } from '@/components/blog/article-grid'
import { ContactSection } from '@/components/contact/contact-section'
import { Page } from '@/components/layout/page'
import { MoreLink } from '@/components/ui/more-link'
import { pageContent, pageWords } from '@/content/page-content'
import { featuredOf } from '@/content/articles/related'
import { routes } from '@/model/urls/routes'
import { filled, plain } from '@/content/text'
import { Hero } from './hero'
import styles from './home.module.css'
import { Offer } from './offer'
import { Statistics } from './statistics'
import { Testing } from './testing'
import { RichText } from '@/components/rich-text/rich-text'
import { listOf } from '@/content/content'
import { blocksOf } from '@/content/rich-text/blocks'

export async function Home({ notFound }: { notFound?: boolean }): Promise<ReactNode> {
  const t = await pageWords()
  const content = await pageContent()
  const [home, articles] = await Promise.all([content.page('homePage'), content.articles()])
  const featured = featuredOf(home.featuredArticles, articles)
  const hidden = listOf(home.hiddenSections).map(plain)
  const shows = (section: NonNullable<typeof home.hiddenSections>[number]): boolean =>
    !hidden.includes(section)
  return (
    // The home page's header leaves the logo to the section under it.
    <Page current={shows('hero') ? routes.home : undefined} notFound={notFound}>
      {shows('hero') ? (
        <Hero hero={home.hero} greeting={home.greeting} hasForm={shows('contact')} />
      ) : (
        <h1 className="visually-hidden">{(await content.settings()).companyName}</h1>
      )}
      {blocksOf(home.content).length > 0 && (
        <section className={`container ${styles.own}`}>
          <RichText content={home.content} />
        </section>
      )}
      <Statistics home={shows('statistics') ? home : {}} invites={shows('calculator')} />
      {shows('offer') && <Offer offer={home.offer} articles={articles} />}
      {shows('testing') && <Testing testing={home.testing} />}
      {shows('articles') && featured.length > 0 && (
        <section className="container section">
          <div className={`row ${styles.articlesHeading}`}>
            <h2>{filled(home.articlesHeading) ?? t('home.fromTheBlog')}</h2>
            <MoreLink href={routes.blog}>{t('home.allArticles')}</MoreLink>
          </div>
          <ArticleGrid articles={featured} heading="h3" columns={2} />
        </section>
      )}
      {shows('contact') ? <ContactSection page={routes.home} /> : <div className="page-end" />}
    </Page>
  )
}
