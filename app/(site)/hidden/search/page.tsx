import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Blog } from '@/components/blog/blog'
import { fixedPageMetadata } from '@/content/seo/metadata'
import { searchQueryOf } from '@/model/urls/routes'

export const generateMetadata = (): Promise<Metadata> =>
  fixedPageMetadata('blogPage', { noindex: true })

export default async function SearchPage({
  searchParams,
}: PageProps<'/hidden/search'>): Promise<ReactNode> {
  const [typed] = [(await searchParams).q].flat()
  return <Blog query={searchQueryOf(typed)} />
}
