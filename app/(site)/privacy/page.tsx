import type { Metadata } from 'next'
import { fixedPageMetadata } from '@/content/metadata'

export { Privacy as default } from '@/components/privacy/privacy'

export const generateMetadata = (): Promise<Metadata> => fixedPageMetadata('privacyPage')
