import type { ReactNode } from 'react'
import type { NumberedFootnote } from '@/content/rich-text/footnotes'
import styles from './footnotes.module.css'
import { pageWords } from '@/content/page-content'

/** No heading's id has an underscore. */
export const footnoteId = (number: number): string => `note_${number}`

export async function FootnoteMark({ value }: { value: NumberedFootnote }): Promise<ReactNode> {
  const t = await pageWords()
  const { number, repeats } = value
  if (!number) return null
  // The brackets keep "10 GB" and its note from reading as a power, and two notes as one.
  return (
    <sup className={styles.mark}>
      <a
        id={`${footnoteId(number)}_mark${repeats || ''}`}
        href={`#${footnoteId(number)}`}
        role="doc-noteref"
        aria-label={t('text.footnote', { number })}
      >
        [{number}]
      </a>
    </sup>
  )
}
