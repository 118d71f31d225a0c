import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Blog } from '@/components/blog/blog'
import { fixedPageMetadata } from '@/content/seo/metadata'
import { pagedHref, routes } from '@/model/urls/routes'
import { pageWords } from '@/content/page-content'

type Props = PageProps<'/blog/page/[number]'>

export const generateStaticParams = (): never[] => []

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await pageWords()
  const page = Number((await params).number)
  return fixedPageMetadata('blogPage', {
    title: t('layout.pagedTitle', { title: t('page.blogPage'), page }),
    href: pagedHref(routes.blog, page),
    imageOf: routes.blog,
  })
}

export default async function OlderArticlesPage({ params }: Props): Promise<ReactNode> {
  return <Blog page={Number((await params).number) || 1} />
}
