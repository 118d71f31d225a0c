import type { ReactNode } from 'react'
import { safeHref } from '@/model/rich-text/embeds'
import { plain } from '@/content/text'
import { pageWords } from '@/content/page-content'

const bare = (url: string): string => plain(url).replace(/^https?:\/\/|\/$/g, '')

/** A link to a URL that a writer typed, or plain text if that URL is unsafe. */
export async function TextLink({
  typed,
  children,
  className,
  words = '',
}: {
  typed: unknown
  children: ReactNode
  className?: string
  /** The link's text. If that is the URL itself, it is not printed again. */
  words?: string
}): Promise<ReactNode> {
  const t = await pageWords()
  const href = safeHref(plain(typed))
  if (!href) return children
  if (!href.startsWith('http'))
    return (
      <a href={href} className={className}>
        {children}
      </a>
    )
  return (
    <a
      href={href}
      className={className}
      target="_blank"
      rel="noopener noreferrer"
      data-printed={bare(words) === bare(href) ? undefined : href}
    >
      {children}
      {/* CSS writes these words, so that they are read aloud but never copied with the text. */}
      <span className="visually-hidden screen-only spoken" data-words={` ${t('layout.newTab')}`} />
    </a>
  )
}
