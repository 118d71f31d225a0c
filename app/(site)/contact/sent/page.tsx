import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ThankYou } from '@/components/contact/thank-you'
import { Page } from '@/components/layout/page'
import { pageMetadata } from '@/content/seo/metadata'
import { routes } from '@/model/urls/routes'
import { notices } from '@/model/leads/contact-form'

export function generateMetadata(): Promise<Metadata> {
  return pageMetadata({ title: notices.sent.heading, href: routes.contact, noindex: true })
}

/** Where the form leads when it is sent without JavaScript. */
export default function SentPage(): ReactNode {
  return (
    <Page current={routes.contact}>
      <div className="container section">
        <ThankYou heading="h1">
          <a href={routes.home} className="button secondary">
            Back to the home page
          </a>
        </ThankYou>
      </div>
    </Page>
  )
}
