import type { ReactNode } from 'react'
import { routes } from '@/model/routes'
import { Brand } from './brand'
import styles from './header.module.css'
import { menu } from './menu'
import { Sidebar } from './sidebar'
import { StickyHeader } from './sticky-header'

/** `current` is the address of the menu item to highlight. */
export function Header({ current }: { current?: string }): ReactNode {
  const isHome = current === routes.home
  const items = menu.map(({ label, href }) => (
    <li key={href}>
      <a href={href} aria-current={href === current ? 'page' : undefined}>
        {label}
      </a>
    </li>
  ))
  return (
    <StickyHeader className={`screen-only ${styles.header} ${isHome ? 'on-dark' : ''}`}>
      <div className={`container inline ${styles.bar}`}>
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
