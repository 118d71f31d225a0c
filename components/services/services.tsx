import type { ReactNode } from 'react'
import { ContactSection } from '@/components/contact/contact-section'
import { Page } from '@/components/layout/page'
import { PageIntro } from '@/components/layout/page-intro'
import { EmptyState } from '@/components/ui/empty-state'
import { FramedPicture } from '@/components/ui/framed-picture'
import { Icon } from '@/components/ui/icon'
import type { Service } from '@/content/content'
import { pageContent } from '@/content/page-content'
import { fixedPages } from '@/model/fixed-pages'
import { routes } from '@/model/routes'
import { serviceData } from '@/content/structured-data'
import { filled, plain } from '@/content/text'
import styles from './services.module.css'

export async function Services(): Promise<ReactNode> {
  const content = await pageContent()
  const [{ heading, intro }, services] = await Promise.all([
    content.page('servicesPage'),
    content.services(),
  ])
  return (
    <Page current={routes.services} about={services.map(serviceData)}>
      <PageIntro name={fixedPages.servicesPage.name} heading={heading} intro={intro} />
      <div className="container page-end">
        {services.length > 0 ? (
          <ul className={`plain-list stack ${styles.grid}`}>
            {services.map((service, at) => (
              <ServiceCard key={service._id} service={service} eager={at < 3} />
            ))}
          </ul>
        ) : (
          <EmptyState heading="No services are listed yet">
            Tell us what you need, below.
          </EmptyState>
        )}
      </div>
      <ContactSection page={routes.services} />
    </Page>
  )
}

/** The contact form reads the data attributes, and types the message. */
function ServiceCard({ service, eager }: { service: Service; eager: boolean }): ReactNode {
  const name = filled(service.name) ?? 'Untitled service'
  const message = plain(service.message) || `I would like to know more about ${plain(name)}.`
  return (
    <li>
      <a
        href="#contact"
        className={`link-card ${styles.card}`}
        data-message={message}
        data-service={plain(name)}
      >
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
            {filled(service.overlayText) ?? 'Ask us about this'}
            <Icon name="arrowRight" size={18} />
          </span>
        </FramedPicture>
      </a>
    </li>
  )
}
