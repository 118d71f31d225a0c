import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ContactSection } from '@/components/contact/contact-section'
import { Page } from '@/components/layout/page'
import { fixedPageMetadata } from '@/content/seo/metadata'
import { pageContent } from '@/content/page-content'
import { routes } from '@/model/urls/routes'

export const generateMetadata = (): Promise<Metadata> => fixedPageMetadata('contactPage')

export default async function ContactPage(): Promise<ReactNode> {
  const { heading, intro } = await (await pageContent()).page('contactPage')
  return (
    <Page current={routes.contact}>
      <ContactSection page={routes.contact} asPage={{ heading, intro }} />
    </Page>
  )
}
