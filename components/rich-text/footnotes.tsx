import type { ReactNode } from 'react'
import type { RichText } from '@/content/sanity.types'
import { footnoteId } from './footnote-mark'
import styles from './footnotes.module.css'
import { InnerText } from './inner-text'
import { pageWords } from '@/content/page-content'

export async function Footnotes({ notes }: { notes: RichText[] }): Promise<ReactNode> {
  const t = await pageWords()
  if (notes.length === 0) return null
  return (
    <section role="doc-endnotes" aria-label={t('text.footnotes')} className={styles.notes}>
      <ol>
        {notes.map((note, at) => (
          <li key={at} id={footnoteId(at + 1)}>
            <InnerText content={note} />{' '}
            <a
              href={`#${footnoteId(at + 1)}_mark`}
              role="doc-backlink"
              aria-label={t('text.backToText', { number: at + 1 })}
              className={`screen-only ${styles.back}`}
            >
              ↑
            </a>
          </li>
        ))}
      </ol>
    </section>
  )
}
