import { LaunchIcon } from '@sanity/icons'
import { definePlugin, type NavbarProps } from 'sanity'
import type { ReactNode } from 'react'
import { previewRoutes } from '@/model/routes'

const viewSite = {
  title: 'View site',
  icon: LaunchIcon,
  selected: false,
  // As a visitor sees it, even if this browser has been previewing drafts.
  onAction: () => void window.open(previewRoutes.disable, '_blank', 'noopener'),
}

function Navbar(props: NavbarProps): ReactNode {
  const actions = (['topbar', 'sidebar'] as const).map((location) => ({
    ...viewSite,
    name: `view-site-${location}`,
    location,
  }))
  return props.renderDefault({
    ...props,
    __internal_actions: [...(props.__internal_actions ?? []), ...actions],
  })
}

export const navbar = definePlugin({ name: 'navbar', studio: { components: { navbar: Navbar } } })
