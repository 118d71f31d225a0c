import type { PortableTextComponents } from '@portabletext/react'
import { pageContent } from '@/content/page-content'
import { TextLink } from './text-link'

/** How links are shown, in paragraphs and callouts alike. Unknown marks and blocks are skipped. */
export async function markComponents(): Promise<PortableTextComponents> {
  const articles = await (await pageContent()).articles()
  return {
    marks: {
      link: ({ value, children }) => <TextLink typed={value?.href}>{children}</TextLink>,
      articleLink({ value, children }) {
        const href = articles.byId(value?.article?._ref)?.href
        return href ? <a href={href}>{children}</a> : children
      },
    },
    unknownType: () => null,
    unknownMark: ({ children }) => children,
  }
}
