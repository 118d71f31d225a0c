import type { Metadata } from 'next'
import { fixedPageMetadata } from '@/content/seo/metadata'

export { Services as default } from '@/components/services/services'

export const generateMetadata = (): Promise<Metadata> => fixedPageMetadata('servicesPage')
