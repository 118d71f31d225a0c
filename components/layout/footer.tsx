import type { ReactNode } from 'react'
import { pageSettings } from '@/content/page-content'
import { routes } from '@/model/routes'
import { filled } from '@/content/text'
import { Brand } from './brand'
import { ContactDetails } from './contact-details'
import styles from './footer.module.css'
import { footerLinks } from './menu'

export async function Footer(): Promise<ReactNode> {
  const settings = await pageSettings()
  return (
    <footer className={`on-dark screen-only ${styles.footer}`}>
      <div className={`container ${styles.columns}`}>
        <div className={`stack close ${styles.about}`}>
          <Brand />
          {filled(settings.tagline) && <p>{settings.tagline}</p>}
        </div>
        <nav aria-label="Footer" id="footer-menu">
          <ul className={`plain-list ${styles.links}`}>
            {footerLinks.map(({ label, href }) => (
              <li key={href}>
                <a href={href}>{label}</a>
              </li>
            ))}
            <li>
              <a href={routes.feed}>RSS feed</a>
            </li>
          </ul>
        </nav>
        <ContactDetails />
        <p className={styles.copyright}>
          © {new Date().getUTCFullYear()} {settings.companyName}
        </p>
      </div>
    </footer>
  )
}
