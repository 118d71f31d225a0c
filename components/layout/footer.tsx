import type { ReactNode } from 'react'
import { navigationOf } from '@/content/links'
import { pageContent } from '@/content/page-content'
import { routes } from '@/model/routes'
import { filled } from '@/content/text'
import { Brand } from './brand'
import { ContactDetails } from './contact-details'
import styles from './footer.module.css'
import { LinkItems } from './link-items'

export async function Footer(): Promise<ReactNode> {
  const content = await pageContent()
  const [settings, { footer }] = await Promise.all([content.settings(), navigationOf(content)])
  const links = [...footer, { label: 'RSS feed', href: routes.feed }]
  const rows = Math.max(4, Math.ceil(links.length / 2))
  return (
    <footer className={`on-dark screen-only ${styles.footer}`}>
      <div className={`container ${styles.columns}`}>
        <div className={`stack close ${styles.about}`}>
          <Brand />
          {filled(settings.tagline) && <p>{settings.tagline}</p>}
        </div>
        <nav aria-label="Footer" id="footer-menu">
          <ul
            className={`plain-list ${styles.links}`}
            style={{ gridTemplateRows: `repeat(${rows}, auto)` }}
          >
            <LinkItems links={links} />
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
