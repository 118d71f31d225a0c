import {
  PortableText,
  type PortableTextBlockComponent,
  type PortableTextComponents,
} from '@portabletext/react'
import type { ReactNode } from 'react'
import { SiteLink } from '@/components/ui/site-link'
import { pageContent } from '@/content/page-content'
import { blocksOf, headingsOf } from '@/content/rich-text'
import type { RichText as StoredRichText } from '@/content/sanity.types'
import { CalloutBlock, CodeBlock, ImageBlock } from './blocks'
import { SocialPostBlock, VideoBlock } from './embeds'
import styles from './rich-text.module.css'
import { TableBlock } from './table'
import { TextLink } from './text-link'

export async function RichText({
  content,
}: {
  content: StoredRichText | null | undefined
}): Promise<ReactNode> {
  const articles = await (await pageContent()).articles()
  const blocks = blocksOf(content)
  const headings = new Map(headingsOf(blocks).map((heading) => [heading.key, heading]))

  const AnchoredHeading: PortableTextBlockComponent = ({ value, children }) => {
    const heading = headings.get(value._key ?? '')
    if (!heading) return <strong>{children}</strong>
    const Tag = `h${heading.level}` as 'h2'
    return (
      <div className={styles.heading} data-level={heading.level}>
        <Tag id={heading.id}>{children}</Tag>{' '}
        <a
          href={`#${heading.id}`}
          className="screen-only"
          aria-label={`Link to the section ${heading.text}`}
        />
      </div>
    )
  }

  const text: PortableTextComponents = {
    marks: {
      link: ({ value, children }) => <TextLink typed={value?.href}>{children}</TextLink>,
      articleLink({ value, children }) {
        const href = articles.byId(value?.article?._ref)?.href
        return href ? <SiteLink href={href}>{children}</SiteLink> : children
      },
    },
    unknownType: () => null,
    unknownMark: ({ children }) => children,
  }

  const components: PortableTextComponents = {
    ...text,
    block: Object.fromEntries([1, 2, 3, 4, 5, 6].map((level) => [`h${level}`, AnchoredHeading])),
    types: {
      image: ImageBlock,
      table: TableBlock,
      code: CodeBlock,
      video: VideoBlock,
      socialPost: SocialPostBlock,
      callout({ value }) {
        const inner = blocksOf(value.content)
        if (inner.length === 0) return null
        return (
          <CalloutBlock tone={value.tone}>
            <PortableText value={inner} components={text} onMissingComponent={false} />
          </CalloutBlock>
        )
      },
    },
  }

  return (
    <div className={styles.prose}>
      <PortableText value={blocks} components={components} onMissingComponent={false} />
    </div>
  )
}
