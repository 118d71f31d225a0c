import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { Calculator } from '@/components/calculator/calculator'
import { ContactSection } from '@/components/contact/contact-section'
import { Page } from '@/components/layout/page'
import { settings } from '@/config/runtime'
import { fixedPageMetadata } from '@/content/seo/metadata'
import { routes } from '@/model/urls/routes'

export const generateMetadata = (): Promise<Metadata> => fixedPageMetadata('calculatorPage')

export default function CalculatorPage(): ReactNode {
  return (
    <Page reducedHeader>
      <Calculator hasMail={Boolean(settings().mail)} />
      <ContactSection page={routes.calculator} />
    </Page>
  )
}
