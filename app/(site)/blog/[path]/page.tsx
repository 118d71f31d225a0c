import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Article } from '@/components/article/article'
import { Blog } from '@/components/blog/blog'
import { articleMetadata, missingPageMetadata } from '@/content/seo/metadata'
import { pageArticle } from '@/content/page-content'

type Props = PageProps<'/blog/[path]'>

/** No article is built ahead. Each is rendered on its first request, then cached. */
export const generateStaticParams = (): never[] => []

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const article = await pageArticle((await params).path)
  return article ? articleMetadata(article) : missingPageMetadata('blogPage')
}

export default async function ArticlePage({ params }: Props): Promise<ReactNode> {
  const article = await pageArticle((await params).path)
  return article ? <Article article={article} /> : <Blog notFound />
}
