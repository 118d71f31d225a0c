import { usePathname } from 'next/navigation'
import type { ReactNode } from 'react'
import type { Perspective } from '@/content/preview/current'
import { previewRoutes } from '@/model/urls/routes'
import styles from './banner.module.css'
import { noteLeaving } from './use-live-preview'

interface Props {
  perspective: Perspective
  isPaused: boolean
}

const shown = {
  drafts: 'Every draft on the site is shown. Visitors cannot see these drafts.',
  published: 'This is what is published.',
  shared: 'One draft was shared with you. All else is as published.',
}

export function Banner({ perspective, isPaused }: Props): ReactNode {
  const exit = `${previewRoutes.disable}?${new URLSearchParams({ to: usePathname() })}`
  return (
    <aside aria-label="Preview" className={`screen-only ${styles.banner}`}>
      <p>
        <strong>Preview.</strong> {shown[typeof perspective === 'string' ? perspective : 'shared']}
        {isPaused && ' Updates are paused until you use this page.'}
      </p>
      <a href={exit} onClick={noteLeaving}>
        Exit preview
      </a>
    </aside>
  )
}
