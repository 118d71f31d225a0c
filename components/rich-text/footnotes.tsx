import type { ReactNode } from 'react'
import type { RichText } from '@/content/sanity.types'
import { footnoteId } from './footnote-mark'
import styles from './footnotes.module.css'
import { InnerText } from './inner-text'

export function Footnotes({ notes }: { notes: RichText[] }): ReactNode {
  if (notes.length === 0) return null
  return (
    <section role="doc-endnotes" aria-label="Footnotes" className={styles.notes}>
      <ol>
        {notes.map((note, at) => (
          <li key={at} id={footnoteId(at + 1)}>
            <InnerText content={note} />{' '}
            <a
              href={`#${footnoteId(at + 1)}_mark`}
              role="doc-backlink"
              aria-label={`Back to the text of footnote ${at + 1}`}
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
