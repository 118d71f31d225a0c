import type { ReactNode } from 'react'
import { Icon } from './icon'
import styles from './more-link.module.css'

export function MoreLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} className={`quiet-link ${styles.more}`}>
      {children}
      <Icon name="arrowRight" size={18} />
    </a>
  )
}
