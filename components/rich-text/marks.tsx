import type { PortableTextComponents } from '@portabletext/react'
import { linkResolver } from '@/content/links'
import { pageContent } from '@/content/page-content'
import { TextLink } from './text-link'

/** How links are shown, in paragraphs and callouts alike. Unknown marks and blocks are skipped. */
export async function markComponents(): Promise<PortableTextComponents> {
  const resolve = await linkResolver(await pageContent())
  return {
    marks: {
      link: ({ value, children }) => <TextLink typed={value?.href}>{children}</TextLink>,
      articleLink({ value, children }) {
        const href = resolve({ target: value?.article })?.href
        return href ? <a href={href}>{children}</a> : children
      },
    },
    unknownType: () => null,
    unknownMark: ({ children }) => children,
  }
}
