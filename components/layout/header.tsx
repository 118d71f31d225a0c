import type { ReactNode } from 'react'
import { navigationOf, type Link } from '@/content/links'
import { pageContent } from '@/content/page-content'
import { plain } from '@/content/text'
import { routes } from '@/model/routes'
import { Brand } from './brand'
import styles from './header.module.css'
import { LinkItems } from './link-items'
import { Sidebar } from './sidebar'
import { StickyHeader } from './sticky-header'

/** `current` is the address of the menu item to highlight. */
export async function Header({ current }: { current?: string }): Promise<ReactNode> {
  const isHome = current === routes.home
  const { menu } = await navigationOf(await pageContent())
  const items = <LinkItems links={menu} current={current} />
  return (
    <StickyHeader className={`screen-only ${styles.header} ${isHome ? 'on-dark' : ''}`}>
      <div className={`container inline ${styles.bar}`} data-long-menu={isLong(menu) || undefined}>
        <a href={routes.home} className={`${styles.logo} ${isHome ? styles.desktop : ''}`}>
          <Brand />
        </a>
        <nav aria-label="Main" className={styles.desktop}>
          <ul className={`plain-list ${styles.menu}`}>{items}</ul>
        </nav>
        <Sidebar>{items}</Sidebar>
      </div>
    </StickyHeader>
  )
}

/** Whether the menu needs a row of its own on a tablet. A gap is about four letters wide. */
function isLong(menu: Link[]): boolean {
  return menu.reduce((letters, { label }) => letters + plain(label).length + 4, 0) > 54
}

/** The calculator's header has no menu. On desktop its logo opens a new tab, keeping the answers. */
export function ReducedHeader(): ReactNode {
  return (
    <header className={`screen-only ${styles.header} ${styles.reduced}`}>
      <div className={`container inline ${styles.bar}`}>
        <a href={routes.blog} target="_blank" className={`${styles.logo} ${styles.desktop}`}>
          <Brand />
          <span className="visually-hidden">blog (opens in a new tab)</span>
        </a>
        <a href={routes.blog} className={`${styles.logo} ${styles.mobile}`}>
          <Brand />
          <span className="visually-hidden">blog</span>
        </a>
      </div>
    </header>
  )
}
