// For staff who want to see the site or their account. The top bar takes a button only through an
// internal property.
// Tests: tests/studio/compat.test.ts, "View site"; sign-in.test.ts, "an administrator".
import type { ComponentType } from 'react'
import type { NavbarProps } from 'sanity'

/** A top bar with one more button, which opens a URL in a new tab. */
export function navbarWith(
  title: string,
  icon: ComponentType,
  address: string,
): ComponentType<NavbarProps> {
  const actions = (['topbar', 'sidebar'] as const).map((location) => ({
    title,
    icon,
    location,
    name: `${title} ${location}`,
    selected: false,
    // eslint-disable-next-line baseline-js/use-baseline -- Every browser can open a tab this way.
    onAction: () => void window.open(address, '_blank', 'noopener'),
  }))
  return function Navbar(props) {
    return props.renderDefault({
      ...props,
      __internal_actions: [...(props.__internal_actions ?? []), ...actions],
    })
  }
}
