import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import { previewRoutes } from '@/model/routes'
import styles from './banner.module.css'
import { noteLeaving } from './use-live-preview'

export function Banner({ showsDrafts }: { showsDrafts: boolean }): ReactNode {
  const exit = `${previewRoutes.disable}?${new URLSearchParams({ to: usePathname() })}`
  return (
    <aside aria-label="Preview" className={`screen-only ${styles.banner}`}>
      <p>
        <strong>Preview.</strong>{' '}
        {showsDrafts ? 'Visitors cannot see these drafts.' : 'This is what is published.'}
      </p>
      <a href={exit} onClick={noteLeaving}>
        Exit preview
      </a>
    </aside>
  )
}
