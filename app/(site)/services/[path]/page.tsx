import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Home } from '@/components/home/home'
import { ServicePage } from '@/components/services/service-page'
import { documentMetadata, missingPageMetadata } from '@/content/seo/metadata'
import { pageDocument } from '@/content/page-content'

type Props = PageProps<'/services/[path]'>

export const generateStaticParams = (): never[] => []

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const service = await pageDocument('service', (await params).path)
  return service
    ? documentMetadata('service', service.address, service.description)
    : missingPageMetadata('homePage')
}

export default async function OneServicePage({ params }: Props): Promise<ReactNode> {
  const service = await pageDocument('service', (await params).path)
  return service ? <ServicePage service={service} /> : <Home notFound />
}
