import type { ReactNode } from 'react'
import { CallToAction } from '@/components/layout/calls'
import { listOf, type DocumentOf } from '@/content/content'
import { safeHref } from '@/model/rich-text/embeds'
import { filled, plain } from '@/content/text'
import styles from './statistics.module.css'

export function Statistics({ home }: { home: DocumentOf<'homePage'> }): ReactNode {
  const statistics = listOf(home.statistics).filter(({ figure }) => filled(figure))
  return (
    <section className={`container stack ${styles.section}`}>
      {statistics.length > 0 && (
        <div className={styles.columns}>
          <h2>{filled(home.statisticsHeading) ?? 'In figures'}</h2>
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
      <CallToAction name="calculatorCall" />
    </section>
  )
}

function Source({ name, href }: { name?: string; href?: string }): ReactNode {
  if (!href) return name && <small>Source: {name}</small>
  return (
    <small>
      <a href={href} target="_blank" rel="noopener noreferrer">
        {name ? `Source: ${name}` : 'Source'}
      </a>
    </small>
  )
}
