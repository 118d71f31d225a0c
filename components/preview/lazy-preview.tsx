'use client'
import { lazy, type ComponentProps, type ReactNode } from 'react'

const Preview = lazy(() => import('./preview'))

/** Keeps the preview's code out of visitors' downloads. Only a client module can split code. */
export function LazyPreview(props: ComponentProps<typeof Preview>): ReactNode {
  return <Preview {...props} />
}
