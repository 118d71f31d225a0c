import type { ReactNode } from 'react'
import { FramedPicture } from '@/components/ui/framed-picture'
import { Picture } from '@/components/ui/picture'
import type { Article } from '@/content/content'
import { pageSettings, pageWords } from '@/content/page-content'
import { readingMinutes } from '@/content/rich-text/blocks'
import { routes } from '@/model/urls/routes'
import { filled } from '@/content/text'
import styles from './article-header.module.css'

export async function ArticleHeader({ article }: { article: Article }): Promise<ReactNode> {
  const t = await pageWords()
  const { companyName } = await pageSettings()
  const { title, date, authors, cover, seriesTitle, seriesNumber, content } = article
  const { month, updatedMonth = month } = article
  return (
    <header className={`stack ${styles.header}`}>
      <div className={`stack ${styles.words}`}>
        <p className={`eyebrow ${styles.trail}`}>
          <a href={routes.blog} className="quiet-link">
            <b className={styles.firm}>{companyName} </b>
            {t('page.blogPage')}
          </a>
          {filled(seriesTitle) && (
            <span className="soft">
              {seriesNumber === undefined
                ? seriesTitle
                : t('article.seriesPart', { series: seriesTitle!, number: seriesNumber })}
            </span>
          )}
        </p>
        <h1>{title}</h1>
        <div className={`inline ${styles.byline}`}>
          <Picture image={authors[0]?.image} alt="" maxWidth={48} ratio={1} eager />
          <p>
            {authors.length > 0 && (
              <strong>
                {new Intl.ListFormat(t.wording.language ?? 'en').format(
                  authors.map(({ name }) => name!),
                )}
              </strong>
            )}
            <time dateTime={date}>{month}</time>
            <span>{t('article.readingTime', { minutes: readingMinutes(content) })}</span>
            {updatedMonth !== month && <span>{t('article.updated', { date: updatedMonth })}</span>}
          </p>
        </div>
      </div>
      {cover?.asset && (
        <FramedPicture image={cover} maxWidth={560} ratio={16 / 9} eager fetchPriority="high" />
      )}
    </header>
  )
}
