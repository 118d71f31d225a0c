import {
  PortableText,
  type PortableTextBlockComponent,
  type PortableTextComponents,
} from '@portabletext/react'
import type { ReactNode } from 'react'
import { withFootnoteNumbers } from '@/content/rich-text/footnotes'
import { blocksOf, headingsOf } from '@/content/rich-text/blocks'
import type { RichText as StoredRichText } from '@/content/sanity.types'
import { blockComponents } from './blocks'
import { Footnotes } from './footnotes'
import { markComponents } from './marks'
import { listComponents } from './numbered-list'
import styles from './rich-text.module.css'
import { pageWords } from '@/content/page-content'

export async function RichText({
  content,
}: {
  content: StoredRichText | null | undefined
}): Promise<ReactNode> {
  const t = await pageWords()
  const annotated = withFootnoteNumbers(content)
  const blocks = blocksOf(annotated.content)
  const headings = new Map(headingsOf(blocks).map((heading) => [heading.key, heading]))

  const AnchoredHeading: PortableTextBlockComponent = ({ value, children }) => {
    const heading = headings.get(value._key ?? '')
    if (!heading) return <strong>{children}</strong>
    const Tag = `h${heading.level}` as 'h2'
    return (
      <div className={styles.heading} data-level={heading.level}>
        <Tag id={heading.id}>{children}</Tag>
        <a
          href={`#${heading.id}`}
          className="screen-only"
          aria-label={t('text.sectionLink', { title: heading.text })}
        />
      </div>
    )
  }

  const inText = await markComponents()
  const components: PortableTextComponents = {
    ...inText,
    ...listComponents,
    block: Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, AnchoredHeading])),
    types: { ...inText.types, ...blockComponents },
  }

  return (
    <div className={styles.prose}>
      <PortableText value={blocks} components={components} onMissingComponent={false} />
      <Footnotes notes={annotated.notes} />
    </div>
  )
}
