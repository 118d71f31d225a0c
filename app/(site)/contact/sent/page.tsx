import type { Metadata } from 'next'
import type { ReactNode } from 'react'
import { ThankYou } from '@/components/contact/thank-you'
import { Page } from '@/components/layout/page'
import { pageMetadata } from '@/content/seo/metadata'
import { routes } from '@/model/urls/routes'
import { pageBrand, pageWords } from '@/content/page-content'

export async function generateMetadata(): Promise<Metadata> {
  const t = await pageWords()
  return pageMetadata({ title: t('contact.sentHeading'), href: routes.contact, noindex: true })
}

/** Where the form leads when it is sent without JavaScript. */
export default async function SentPage(): Promise<ReactNode> {
  const t = await pageWords()
  return (
    <Page current={routes.contact}>
      <div className="container section">
        <ThankYou t={t} heading="h1" bookingUrl={(await pageBrand()).bookingUrl}>
          <a href={routes.home} className="button secondary">
            {t('layout.backHome')}
          </a>
        </ThankYou>
      </div>
    </Page>
  )
}
