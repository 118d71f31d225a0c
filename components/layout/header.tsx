import type { ReactNode } from 'react'
import { navigationOf, type Link } from '@/content/links/links'
import { pageContent, pageWords } from '@/content/page-content'
import { plain } from '@/content/text'
import { routes } from '@/model/urls/routes'
import { Brand } from './brand'
import styles from './header.module.css'
import { LinkItems } from './link-items'
import { Sidebar } from './sidebar'

/** `current` is the URL of the menu item to highlight. */
export async function Header({ current }: { current?: string }): Promise<ReactNode> {
  const t = await pageWords()
  const isHome = current === routes.home
  const { menu } = await navigationOf(await pageContent())
  // On a tablet a long menu gets a row of its own. One too long for that goes behind the button.
  const length = lengthOf(menu)
  const isFolded = length > 100
  const items = <LinkItems links={menu} current={current} />
  return (
    // The site's script may have marked it as stuck before React starts.
    <header
      className={`screen-only ${styles.header} ${isHome ? 'on-dark' : ''}`}
      suppressHydrationWarning
    >
      <div
        className={`container inline ${styles.bar}`}
        data-long-menu={(!isFolded && length > 54) || undefined}
        data-folded-menu={isFolded || undefined}
      >
        <a href={routes.home} className={`${styles.logo} ${isHome ? styles.desktop : ''}`}>
          <Brand />
        </a>
        {!isFolded && (
          <nav aria-label={t('layout.mainMenu')} className={styles.desktop}>
            <ul className={`plain-list ${styles.menu}`}>{items}</ul>
          </nav>
        )}
        {menu.length > 0 && <Sidebar>{items}</Sidebar>}
      </div>
    </header>
  )
}

/** In letters. A gap is about four letters wide. */
function lengthOf(menu: Link[]): number {
  return menu.reduce((letters, { label }) => letters + plain(label).length + 4, 0)
}

/** The calculator's header has no menu. On desktop its logo opens a new tab, keeping the answers. */
export async function ReducedHeader(): Promise<ReactNode> {
  const t = await pageWords()
  return (
    <header className={`screen-only ${styles.header} ${styles.reduced}`}>
      <div className={`container inline ${styles.bar}`}>
        <a href={routes.blog} target="_blank" className={`${styles.logo} ${styles.desktop}`}>
          <Brand />
          <span className="visually-hidden">{`${t('layout.toBlog')} ${t('layout.newTab')}`}</span>
        </a>
        <a href={routes.blog} className={`${styles.logo} ${styles.mobile}`}>
          <Brand />
          <span className="visually-hidden">{t('layout.toBlog')}</span>
        </a>
      </div>
    </header>
  )
}
