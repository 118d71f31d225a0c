import type { ReactNode } from 'react'
import { CallToAction } from '@/components/layout/calls'
import { listOf, type DocumentOf } from '@/content/content'
import { safeHref } from '@/model/rich-text/embeds'
import { filled, plain } from '@/content/text'
import styles from './statistics.module.css'
import { pageWords } from '@/content/page-content'

export async function Statistics({
  home,
  invites,
}: {
  home: DocumentOf<'homePage'>
  invites: boolean
}): Promise<ReactNode> {
  const t = await pageWords()
  const statistics = listOf(home.statistics).filter(({ figure }) => filled(figure))
  if (statistics.length === 0 && !invites) return null
  return (
    <section className={`container stack ${styles.section}`}>
      {statistics.length > 0 && (
        <div className={styles.columns}>
          <h2>{filled(home.statisticsHeading) ?? t('home.inFigures')}</h2>
          <ul className={`plain-list ${styles.figures}`}>
            {statistics.map(({ figure, text, source, sourceUrl }, at) => (
              <li key={at}>
                <strong>{figure}</strong> <p>{filled(text)}</p>
                <Source name={filled(source)} href={safeHref(plain(sourceUrl))} />
              </li>
            ))}
          </ul>
        </div>
      )}
      {invites && <CallToAction name="calculatorCall" />}
    </section>
  )
}

async function Source({ name, href }: { name?: string; href?: string }): Promise<ReactNode> {
  const t = await pageWords()
  if (!href) return name && <small>{t('home.source', { name })}</small>
  return (
    <small>
      <a href={href} target="_blank" rel="noopener noreferrer">
        {name ? t('home.source', { name }) : t('text.source')}
      </a>
    </small>
  )
}
