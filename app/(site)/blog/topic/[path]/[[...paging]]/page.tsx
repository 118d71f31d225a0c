import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Archive, archiveMetadata } from '@/components/blog/archive'

type Props = PageProps<'/blog/topic/[path]/[[...paging]]'>

export const generateStaticParams = (): never[] => []

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return archiveMetadata({ type: 'topic', ...(await params) })
}

export default async function TopicPage({ params }: Props): Promise<ReactNode> {
  return <Archive type="topic" {...await params} />
}
