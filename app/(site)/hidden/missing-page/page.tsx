import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Home } from '@/components/home/home'
import { missingPageMetadata } from '@/content/seo/metadata'

export const generateMetadata = (): Promise<Metadata> => missingPageMetadata('homePage')

export default function MissingPage(): ReactNode {
  return <Home notFound />
}
