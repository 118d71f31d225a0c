'use client'

import Link from 'next/link'
import type { ComponentProps, ReactNode } from 'react'

/** A link to a page of this site, which opens at its top. */
export function SiteLink(props: ComponentProps<'a'> & { href: string }): ReactNode {
  // Next leaves the scroll position alone when a link leads to the page that is open.
  const scrollIfHere = (): void => {
    if (props.href === location.pathname) scrollTo(0, 0)
  }
  // No prefetching: a prefetched page could be shown after it was changed or unpublished.
  return <Link prefetch={false} onNavigate={scrollIfHere} {...props} />
}
