import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import styles from './sidebar.module.css'
import { pageWords } from '@/content/page-content'

/** React's types lack these attributes, by which a button works a dialog without any script. */
const command = (name: string): object => ({ commandfor: 'site_menu', command: name })

/** The menu on a narrow screen. */
export async function Sidebar({ children }: { children: ReactNode }): Promise<ReactNode> {
  const t = await pageWords()
  return (
    <div className={styles.sidebar}>
      <button
        type="button"
        className={`icon-button ${styles.toggle}`}
        aria-label={t('layout.menu')}
        aria-haspopup="dialog"
        {...command('show-modal')}
      >
        <Icon name="menu" size={26} />
      </button>
      <dialog
        id="site_menu"
        aria-label={t('layout.menu')}
        closedby="any"
        className={styles.dialog}
        suppressHydrationWarning
      >
        <nav aria-label={t('layout.mainMenu')} className={`on-dark ${styles.panel}`}>
          <button
            type="button"
            className={`icon-button ${styles.toggle}`}
            aria-label={t('layout.closeMenu')}
            {...command('close')}
          >
            <Icon name="close" size={26} />
          </button>
          <ul className="plain-list">{children}</ul>
        </nav>
      </dialog>
    </div>
  )
}
