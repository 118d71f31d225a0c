import type { ReactNode } from 'react'
import { navigationOf } from '@/content/links/links'
import { pageContent, pageWords } from '@/content/page-content'
import { routes } from '@/model/urls/routes'
import { recorded } from '@/content/cache/reads'
import { filled } from '@/content/text'
import { dayIn } from '@/model/locale/time-zone'
import { Brand } from './brand'
import { ContactDetails } from './contact-details'
import styles from './footer.module.css'
import { LinkItems } from './link-items'

export async function Footer(): Promise<ReactNode> {
  const t = await pageWords()
  const content = await pageContent()
  const [settings, { socialLinks, timeZone }, { footer }] = await Promise.all([
    content.settings(),
    content.brand(),
    navigationOf(content),
  ])
  const feed = (await content.hasNone('article'))
    ? []
    : [{ label: t('layout.feed'), href: routes.feed }]
  const year = await recorded(async () => dayIn(timeZone).slice(0, 4))
  const links = [...footer, ...feed]
  const hasOwnCopyright = /©|\(c\)|copyright/i.test(filled(settings.legalLine) ?? '')
  const rows = Math.max(4, Math.ceil(links.length / 2))
  return (
    <footer className={`on-dark screen-only ${styles.footer}`}>
      <div className={`container ${styles.columns}`}>
        <div className={`stack close ${styles.about}`}>
          <Brand />
          {filled(settings.tagline) && <p>{settings.tagline}</p>}
          {socialLinks.length > 0 && (
            <ul className={`plain-list row ${styles.social}`} aria-label={t('layout.socialMedia')}>
              {socialLinks.map(({ label, href }) => (
                <li key={href}>
                  <a href={href} rel="me noreferrer">
                    {label}
                  </a>
                </li>
              ))}
            </ul>
          )}
        </div>
        <nav aria-label={t('layout.footer')}>
          <ul
            className={`plain-list ${styles.links}`}
            style={{ gridTemplateRows: `repeat(${rows}, auto)` }}
          >
            <LinkItems links={links} />
          </ul>
        </nav>
        <ContactDetails />
        <p className={styles.copyright}>
          {!hasOwnCopyright && (
            <>
              © {year} {settings.companyName}
            </>
          )}
          {filled(settings.legalLine) && <span>{settings.legalLine}</span>}
        </p>
      </div>
    </footer>
  )
}
