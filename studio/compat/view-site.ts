// For staff who want to see the site. The top bar takes a button only through an internal property.
// Test: tests/studio/compat.test.ts, "View site".
import { LaunchIcon } from '@sanity/icons'
import { definePlugin, type NavbarProps } from 'sanity'
import type { ReactNode } from 'react'
import { previewRoutes } from '@/model/routes'

const button = {
  title: 'View site',
  icon: LaunchIcon,
  selected: false,
  // The new tab shows what a visitor sees, while the Studio's own preview goes on.
  onAction: () => void window.open(`${previewRoutes.disable}?keep=studio`, '_blank', 'noopener'),
}

function Navbar(props: NavbarProps): ReactNode {
  const actions = (['topbar', 'sidebar'] as const).map((location) => ({
    ...button,
    name: `view-site-${location}`,
    location,
  }))
  return props.renderDefault({
    ...props,
    __internal_actions: [...(props.__internal_actions ?? []), ...actions],
  })
}

export const viewSite = definePlugin({
  name: 'view-site',
  studio: { components: { navbar: Navbar } },
})
