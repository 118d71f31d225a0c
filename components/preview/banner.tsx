import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import { previewRoutes } from '@/model/routes'
import styles from './banner.module.css'
import { noteLeaving } from './use-live-preview'

interface Props {
  showsDrafts: boolean
  isPaused: boolean
}

export function Banner({ showsDrafts, isPaused }: Props): ReactNode {
  const exit = `${previewRoutes.disable}?${new URLSearchParams({ to: usePathname() })}`
  return (
    <aside aria-label="Preview" className={`screen-only ${styles.banner}`}>
      <p>
        <strong>Preview.</strong>{' '}
        {showsDrafts ? 'Visitors cannot see these drafts.' : 'This is what is published.'}
        {isPaused && ' Updates are paused until you use this page.'}
      </p>
      <a href={exit} onClick={noteLeaving}>
        Exit preview
      </a>
    </aside>
  )
}
