import type { ReactNode } from 'react'
import { ContactDetails } from '@/components/layout/contact-details'
import { listOf } from '@/content/content'
import { pageBrand, pageSettings, pageWords } from '@/content/page-content'
import { filled, plain } from '@/content/text'
import { ContactCard } from './contact-card'
import styles from './contact-section.module.css'
import { formWords } from './form-words'
import { ThankYou } from './thank-you'

interface ContactSectionProps {
  /** The URL of the page, which is stored with the lead. */
  page: string
  /** Given when the section is the whole page, whose heading and introduction it then shows. */
  asPage?: { heading?: string; intro?: string }
}

export async function ContactSection({ page, asPage }: ContactSectionProps): Promise<ReactNode> {
  const t = await pageWords()
  const settings = await pageSettings()
  const { heading, text, steps } = settings.contactSection ?? {}
  const intro = filled(asPage ? asPage.intro : text)
  return (
    <section
      id="contact"
      aria-labelledby="contact-heading"
      className={asPage ? styles.page : `section screen-only ${styles.band}`}
    >
      <div className={`container stack ${styles.columns}`}>
        <div className="stack close">
          {filled(asPage?.heading) && <p className="eyebrow">{t('page.contactPage')}</p>}
          {asPage ? (
            <h1 id="contact-heading">{filled(asPage.heading) ?? t('page.contactPage')}</h1>
          ) : (
            <h2 id="contact-heading">{filled(heading) ?? t('layout.getInTouch')}</h2>
          )}
          {intro && <p className="lead">{intro}</p>}
        </div>
        <div className={`screen-only ${styles.form}`}>
          <ContactCard
            page={page}
            words={formWords(t, plain(settings.email))}
            thankYou={
              <ThankYou t={t} heading="h2" bookingUrl={(await pageBrand()).bookingUrl}>
                <button type="button" className="button secondary">
                  {t('contact.another')}
                </button>
              </ThankYou>
            }
          />
        </div>
        <div className="stack">
          <ol className={`plain-list ${styles.steps}`}>
            {listOf(steps).map((step, at) => filled(step) && <li key={at}>{step}</li>)}
          </ol>
          <ContactDetails />
        </div>
      </div>
    </section>
  )
}
