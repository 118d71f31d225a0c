import type { ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import styles from './sidebar.module.css'

/** React's types lack these attributes, by which a button works a dialog without any script. */
const command = (name: string): object => ({ commandfor: 'site_menu', command: name })

/** The menu on a narrow screen. */
export function Sidebar({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.sidebar}>
      <button
        type="button"
        className={`icon-button ${styles.toggle}`}
        aria-label="Menu"
        aria-haspopup="dialog"
        {...command('show-modal')}
      >
        <Icon name="menu" size={26} />
      </button>
      <dialog
        id="site_menu"
        aria-label="Menu"
        closedby="any"
        className={styles.dialog}
        suppressHydrationWarning
      >
        <nav aria-label="Main" className={`on-dark ${styles.panel}`}>
          <button
            type="button"
            className={`icon-button ${styles.toggle}`}
            aria-label="Close the menu"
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
