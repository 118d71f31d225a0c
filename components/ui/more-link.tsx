import type { ReactNode } from 'react'
import { Icon } from './icon'
import styles from './more-link.module.css'
import { SiteLink } from './site-link'

export function MoreLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <SiteLink href={href} className={`quiet-link ${styles.more}`}>
      {children}
      <Icon name="arrowRight" size={18} />
    </SiteLink>
  )
}
