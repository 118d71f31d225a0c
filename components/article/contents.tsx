import type { ReactNode } from 'react'
import { blocksOf, headingsOf } from '@/content/rich-text/blocks'
import type { RichText } from '@/content/sanity.types'
import styles from './contents.module.css'
import { pageWords } from '@/content/page-content'

/** An article with fewer sections needs no table of contents. */
const FEWEST_SECTIONS = 4

export async function Contents({
  content,
}: {
  content: RichText | null | undefined
}): Promise<ReactNode> {
  const t = await pageWords()
  const sections = headingsOf(blocksOf(content)).filter(({ level }) => level === 2)
  if (sections.length < FEWEST_SECTIONS) return null
  return (
    <nav aria-labelledby="contents" className={`screen-only ${styles.contents}`}>
      <p id="contents" className="eyebrow">
        {t('article.contents')}
      </p>
      <ol className="plain-list">
        {sections.map(({ id, text }) => (
          <li key={id}>
            <a href={`#${id}`}>{text}</a>
          </li>
        ))}
      </ol>
    </nav>
  )
}
