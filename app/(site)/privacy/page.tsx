import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Privacy } from '@/components/privacy/privacy'
import { fixedPageMetadata } from '@/content/metadata'

export const generateMetadata = (): Promise<Metadata> => fixedPageMetadata('privacyPage')

export default function PrivacyPage(): ReactNode {
  return <Privacy />
}
