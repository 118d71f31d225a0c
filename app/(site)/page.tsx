import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Home } from '@/components/home/home'
import { fixedPageMetadata } from '@/content/seo/metadata'

export const generateMetadata = (): Promise<Metadata> => fixedPageMetadata('homePage')

export default function HomePage(): ReactNode {
  return <Home />
}
