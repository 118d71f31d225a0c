import type { ReactNode } from 'react'
import type { NumberedFootnote } from '@/content/rich-text/footnotes'
import styles from './footnotes.module.css'

/** No heading's id has an underscore. */
export const footnoteId = (number: number): string => `note_${number}`

export function FootnoteMark({ value }: { value: NumberedFootnote }): ReactNode {
  const { number, isRepeat } = value
  if (!number) return null
  // The brackets keep "10 GB" and its note from reading as a power, and two notes as one.
  return (
    <sup className={styles.mark}>
      <a
        id={isRepeat ? undefined : `${footnoteId(number)}_mark`}
        href={`#${footnoteId(number)}`}
        role="doc-noteref"
        aria-label={`Footnote ${number}`}
      >
        [{number}]
      </a>
    </sup>
  )
}
