import type { Metadata } from 'next'
import { fixedPageMetadata } from '@/content/seo/metadata'

export { Privacy as default } from '@/components/privacy/privacy'

export const generateMetadata = (): Promise<Metadata> => fixedPageMetadata('privacyPage')
