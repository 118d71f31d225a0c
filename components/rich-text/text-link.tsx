import type { ReactNode } from 'react'
import { safeHref } from '@/model/rich-text/embeds'
import { plain } from '@/content/text'

/** A link to a URL that a writer typed, or plain text if that URL is unsafe. */
export function TextLink({
  typed,
  children,
  className,
}: {
  typed: unknown
  children: ReactNode
  className?: string
}): ReactNode {
  const href = safeHref(plain(typed))
  if (!href) return children
  if (!href.startsWith('http'))
    return (
      <a href={href} className={className}>
        {children}
      </a>
    )
  return (
    <a href={href} className={className} target="_blank" rel="noopener noreferrer">
      {children}
      <span className="visually-hidden screen-only"> (opens in a new tab)</span>
    </a>
  )
}
