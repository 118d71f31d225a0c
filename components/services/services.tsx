import type { ReactNode } from 'react'
import { ContactSection } from '@/components/contact/contact-section'
import { Page } from '@/components/layout/page'
import { PageIntro } from '@/components/layout/page-intro'
import { EmptyState } from '@/components/ui/empty-state'
import { FramedPicture } from '@/components/ui/framed-picture'
import { Icon } from '@/components/ui/icon'
import { MoreLink } from '@/components/ui/more-link'
import type { Service } from '@/content/content'
import { pageContent, pageWords } from '@/content/page-content'
import { routes } from '@/model/urls/routes'
import { serviceData } from '@/content/seo/structured-data'
import { filled } from '@/content/text'
import { inquiryLink, invitationOf, nameOf } from './inquiry'
import styles from './services.module.css'
import { Words } from '@/components/ui/words'

export async function Services(): Promise<ReactNode> {
  const t = await pageWords()
  const content = await pageContent()
  const [{ heading, intro }, services, pages] = await Promise.all([
    content.page('servicesPage'),
    content.services(),
    content.catalog('service'),
  ])
  const hrefOf = ({ _id }: Service): string | undefined => pages.byId(_id)?.href
  const about = services.map((service) => serviceData(service, hrefOf(service)))
  return (
    <Page current={routes.services} about={about}>
      <PageIntro name={t('page.servicesPage')} heading={heading} intro={intro} />
      <div className="container page-end">
        {services.length > 0 ? (
          <ul className={`plain-list stack ${styles.grid}`}>
            {services.map((service, at) => (
              <ServiceCard
                key={service._id}
                service={service}
                href={hrefOf(service)}
                eager={at < 3}
              />
            ))}
          </ul>
        ) : (
          <EmptyState heading={t('services.noneHeading')}>{t('services.noneText')}</EmptyState>
        )}
      </div>
      <ContactSection page={routes.services} />
    </Page>
  )
}

interface ServiceCardProps {
  service: Service
  /** Its own page, if it has one. */
  href?: string
  eager: boolean
}

async function ServiceCard({ service, href, eager }: ServiceCardProps): Promise<ReactNode> {
  const t = await pageWords()
  const name = nameOf(service, t)
  return (
    <li>
      <a {...inquiryLink(service, t)} className={`link-card ${styles.card}`}>
        <h2>{name}</h2>
        {filled(service.description) && <p className="card-text">{service.description}</p>}
        <FramedPicture
          image={service.img}
          alt={service.imgAltText}
          maxWidth={420}
          ratio={3 / 2}
          eager={eager}
        >
          <span className={`on-dark screen-only inline ${styles.overlay}`}>
            {invitationOf(service, t)}
            <Icon name="arrowRight" size={18} />
          </span>
        </FramedPicture>
      </a>
      {href && (
        <p className={`screen-only ${styles.more}`}>
          <MoreLink href={href}>
            <Words t={t} id="services.readMore" values={{ name }} />
          </MoreLink>
        </p>
      )}
    </li>
  )
}
