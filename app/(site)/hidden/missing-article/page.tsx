import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Blog } from '@/components/blog/blog'
import { missingPageMetadata } from '@/content/seo/metadata'

export const generateMetadata = (): Promise<Metadata> => missingPageMetadata('blogPage')

export default function MissingArticlePage(): ReactNode {
  return <Blog notFound />
}
