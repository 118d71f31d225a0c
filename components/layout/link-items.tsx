import type { ReactNode } from 'react'
import type { Link } from '@/content/links/links'

/** The items of the menu or the footer. `current` is the URL of the one to highlight. */
export function LinkItems({ links, current }: { links: Link[]; current?: string }): ReactNode {
  return links.map(({ label, href }, at) => (
    <li key={at}>
      <a href={href} aria-current={href === current ? 'page' : undefined}>
        {label}
      </a>
    </li>
  ))
}
