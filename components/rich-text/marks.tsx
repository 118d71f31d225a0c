import type { PortableTextComponents } from '@portabletext/react'
import { linkResolver } from '@/content/links/links'
import { pageContent } from '@/content/page-content'
import { FootnoteMark } from './footnote-mark'
import { TextLink } from './text-link'

/** How marks and footnotes are shown, in paragraphs and callouts alike. Unknown marks and blocks are skipped. */
export async function markComponents(): Promise<PortableTextComponents> {
  const resolve = await linkResolver(await pageContent())
  return {
    marks: {
      link: ({ value, children, text }) => (
        <TextLink typed={resolve({ href: value?.href })?.href} words={text}>
          {children}
        </TextLink>
      ),
      articleLink({ value, children }) {
        const href = resolve({ target: value?.article, section: value?.section })?.href
        return href ? <a href={href}>{children}</a> : children
      },
      sup: ({ children }) => <sup>{children}</sup>,
      sub: ({ children }) => <sub>{children}</sub>,
    },
    types: { footnote: FootnoteMark },
    unknownType: () => null,
    unknownMark: ({ children }) => children,
  }
}
