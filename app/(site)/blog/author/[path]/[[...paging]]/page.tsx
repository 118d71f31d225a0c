import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Archive, archiveMetadata } from '@/components/blog/archive'

type Props = PageProps<'/blog/author/[path]/[[...paging]]'>

export const generateStaticParams = (): never[] => []

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return archiveMetadata({ type: 'author', ...(await params) })
}

export default async function AuthorPage({ params }: Props): Promise<ReactNode> {
  return <Archive type="author" {...await params} />
}
