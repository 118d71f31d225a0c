import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ContactSection } from '@/components/contact/contact-section'
import { Page } from '@/components/layout/page'
import { pageMetadata } from '@/content/metadata'
import { pageContent } from '@/content/page-content'
import { routes } from '@/model/routes'

export async function generateMetadata(): Promise<Metadata> {
  const { description } = await (await pageContent()).page('contactPage')
  return pageMetadata({ title: 'Contact', description, href: routes.contact })
}

export default async function ContactPage(): Promise<ReactNode> {
  const { heading, intro } = await (await pageContent()).page('contactPage')
  return (
    <Page current={routes.contact}>
      <ContactSection page={routes.contact} asPage={{ heading, intro }} />
    </Page>
  )
}
