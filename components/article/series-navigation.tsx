import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import type { ArticleSummary } from '@/content/catalog'
import type { Article } from '@/content/content'
import { filled, plain } from '@/content/text'
import styles from './series-navigation.module.css'
import { pageWords } from '@/content/page-content'

export async function SeriesNavigation({
  article,
  series,
}: {
  article: Article
  series: ArticleSummary[]
}): Promise<ReactNode> {
  const t = await pageWords()
  if (series.length < 2) return null
  const title = filled(article.seriesTitle) ?? t('article.thisSeries')
  const at = series.findIndex(({ id }) => id === article.id)
  const total = series.at(-1)?.seriesNumber ?? 0
  const count = series.length
  const [previous, next] = [series[at - 1], series[at + 1]]
  return (
    <nav
      aria-label={t('article.series', { title: plain(title) })}
      className={`screen-only panel ${styles.series}`}
    >
      <details>
        <summary>
          <strong>{title}</strong>{' '}
          <span>
            {total > count
              ? t('article.someParts', { count, total })
              : t('article.parts', { count })}
          </span>
        </summary>
        <ol>
          {series.map(({ id, href, title, seriesNumber }) => (
            <li key={id} value={seriesNumber}>
              {id === article.id ? (
                <strong aria-current="page">{title}</strong>
              ) : (
                <a href={href}>{title}</a>
              )}
            </li>
          ))}
        </ol>
      </details>
      <div className={styles.neighbors}>
        {previous && (
          <a href={previous.href} rel="prev">
            <span className="eyebrow inline">
              <Icon name="arrowLeft" size={16} /> {t('article.previous')}
            </span>
            {previous.title}
          </a>
        )}
        {next && (
          <a href={next.href} rel="next">
            <span className="eyebrow inline">
              {t('article.next')} <Icon name="arrowRight" size={16} />
            </span>
            {next.title}
          </a>
        )}
      </div>
    </nav>
  )
}
