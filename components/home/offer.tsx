import type { ReactNode } from 'react'
import { MoreLink } from '@/components/ui/more-link'
import type { ArticleSummary, Catalog } from '@/content/catalog'
import { listOf } from '@/content/content'
import type { HomePage } from '@/content/sanity.types'
import { filled, plain } from '@/content/text'
import styles from './offer.module.css'
import { pageWords } from '@/content/page-content'

export async function Offer({
  offer,
  articles,
}: {
  offer: HomePage['offer']
  articles: Catalog<ArticleSummary>
}): Promise<ReactNode> {
  const t = await pageWords()
  const points = listOf(offer?.points).filter(({ heading }) => filled(heading))
  if (!filled(offer?.heading) && points.length === 0) return null
  return (
    <section className="container section stack close">
      <h2>{filled(offer?.heading) ?? t('home.howWeHelp')}</h2>
      {filled(offer?.text) && <p className="lead">{offer?.text}</p>}
      <ul className={`plain-list ${styles.points}`}>
        {points.map(({ heading, text, article }, at) => {
          const href = articles.byId(article?._ref)?.href
          return (
            <li key={at}>
              <h3>{heading}</h3>
              <p className="card-text">{filled(text)}</p>
              {href && (
                <MoreLink href={href}>
                  {t('home.readGuide')}
                  <span className="visually-hidden">: {plain(heading)}</span>
                </MoreLink>
              )}
            </li>
          )
        })}
      </ul>
    </section>
  )
}
