import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Services } from '@/components/services/services'
import { fixedPageMetadata } from '@/content/metadata'

export const generateMetadata = (): Promise<Metadata> => fixedPageMetadata('servicesPage')

export default function ServicesPage(): ReactNode {
  return <Services />
}
