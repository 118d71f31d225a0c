import type { ReactNode } from 'react'
import { ContactSection } from '@/components/contact/contact-section'
import { Page } from '@/components/layout/page'
import { RichText } from '@/components/rich-text/rich-text'
import { FramedPicture } from '@/components/ui/framed-picture'
import type { RoutedDocument } from '@/content/content'
import { serviceData } from '@/content/seo/structured-data'
import { filled } from '@/content/text'
import { routes } from '@/model/urls/routes'
import { inquiryLink, invitationOf } from './inquiry'
import styles from './services.module.css'
import { pageWords } from '@/content/page-content'

export async function ServicePage({
  service,
}: {
  service: RoutedDocument<'service'>
}): Promise<ReactNode> {
  const t = await pageWords()
  const { address, description, img, imgAltText, content } = service
  return (
    <Page current={routes.services} about={[serviceData(service, address.href)]}>
      <div className="container page-end">
        <header className={`stack ${styles.opening}`}>
          <div className="stack close">
            <p className="eyebrow">
              <a href={routes.services} className="quiet-link">
                {t('page.servicesPage')}
              </a>
            </p>
            <h1>{address.title}</h1>
            {filled(description) && <p className="lead">{description}</p>}
            <a {...inquiryLink(service, t)} className="button screen-only">
              {invitationOf(service, t)}
            </a>
          </div>
          {img?.asset && (
            <FramedPicture
              image={img}
              alt={imgAltText}
              maxWidth={560}
              ratio={3 / 2}
              eager
              fetchPriority="high"
            />
          )}
        </header>
        <RichText content={content} />
      </div>
      <ContactSection page={address.href} />
    </Page>
  )
}
