import type { ReactNode } from 'react'
import { ContactSection } from '@/components/contact/contact-section'
import { Page } from '@/components/layout/page'
import { PageIntro } from '@/components/layout/page-intro'
import { RichText } from '@/components/rich-text/rich-text'
import type { RoutedDocument } from '@/content/content'

/** A page that staff have added. */
export function OwnPage({ page }: { page: RoutedDocument<'page'> }): ReactNode {
  const { title, href } = page.address
  return (
    <Page current={href}>
      <PageIntro name={title} />
      <div className="container page-end">
        <RichText content={page.content} />
      </div>
      {page.showContactForm === true && <ContactSection page={href} />}
    </Page>
  )
}
