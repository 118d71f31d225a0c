'use client'

import { useSyncExternalStore, type ReactNode } from 'react'

function onScroll(notify: () => void): () => void {
  addEventListener('scroll', notify, { passive: true })
  return () => removeEventListener('scroll', notify)
}

/** CSS makes the header sticky. This only detects when it is stuck, to give it a shadow. */
export function StickyHeader(props: { className: string; children: ReactNode }): ReactNode {
  const isFixed = useSyncExternalStore(
    onScroll,
    () => scrollY > 0,
    () => false,
  )
  return <header {...props} data-fixed={isFixed || undefined} />
}
