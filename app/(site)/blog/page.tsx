import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Blog } from '@/components/blog/blog'
import { fixedPageMetadata } from '@/content/seo/metadata'

export const generateMetadata = (): Promise<Metadata> => fixedPageMetadata('blogPage')

export default function BlogPage(): ReactNode {
  return <Blog />
}
