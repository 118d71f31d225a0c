'use client'

import { useRef, useState, type MouseEvent, type ReactNode } from 'react'
import { Icon } from '@/components/ui/icon'
import styles from './sidebar.module.css'

const DIALOG_ID = 'sidebar'

/** Makes a button work before the script has loaded, where the browser knows these attributes. */
const command = (name: string): object => ({ commandfor: DIALOG_ID, command: name })

/** The menu on a narrow screen. Without JavaScript its toggle is a link to the footer's menu. */
export function Sidebar({ children }: { children: ReactNode }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const [isOpen, setOpen] = useState(false)

  const open = (): void => {
    dialog.current?.showModal()
    setOpen(true)
  }
  // A click on the dimmed page lands on the dialog itself.
  const closeOnChoice = ({ target, currentTarget }: MouseEvent<HTMLDialogElement>): void => {
    if (target === currentTarget || (target as Element).closest('a, button')) currentTarget.close()
  }

  return (
    <div className={styles.sidebar}>
      <button
        type="button"
        className={`icon-button ${styles.toggle}`}
        aria-label="Menu"
        aria-expanded={isOpen}
        onClick={open}
        {...command('show-modal')}
      >
        <Icon name="menu" size={26} />
      </button>
      <noscript>
        <a href="#footer-menu" className={`icon-button ${styles.toggle}`} aria-label="Menu">
          <Icon name="menu" size={26} />
        </a>
      </noscript>
      <dialog
        ref={dialog}
        id={DIALOG_ID}
        aria-label="Menu"
        className={styles.dialog}
        onClick={closeOnChoice}
        onClose={() => setOpen(false)}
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
