import { PortableText } from '@portabletext/react'
import type { ReactNode } from 'react'
import { blocksOf } from '@/content/rich-text/blocks'
import type { RichText } from '@/content/sanity.types'
import { markComponents } from './marks'
import { listComponents } from './numbered-list'

/** The paragraphs and lists inside a block, such as a callout. */
export async function InnerText({ content }: { content?: RichText }): Promise<ReactNode> {
  const components = { ...(await markComponents()), ...listComponents }
  return (
    <PortableText value={blocksOf(content)} components={components} onMissingComponent={false} />
  )
}
