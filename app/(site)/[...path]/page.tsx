import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Home } from '@/components/home/home'
import { OwnPage } from '@/components/pages/own-page'
import { documentMetadata, missingPageMetadata } from '@/content/seo/metadata'
import { pageDocument } from '@/content/page-content'
import { openingOf } from '@/content/rich-text/blocks'

type Props = PageProps<'/[...path]'>

export const generateStaticParams = (): never[] => []

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const page = await pageDocument('page', (await params).path.join('/'))
  return page
    ? documentMetadata('page', page.address, openingOf(page.content), page.seo)
    : missingPageMetadata('homePage')
}

export default async function DocumentPage({ params }: Props): Promise<ReactNode> {
  const page = await pageDocument('page', (await params).path.join('/'))
  return page ? <OwnPage page={page} /> : <Home notFound />
}
