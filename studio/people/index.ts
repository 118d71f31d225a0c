import { UsersIcon } from '@sanity/icons'
import { definePlugin } from 'sanity'
import { menuHiding } from './menu-hiding'
import { PeopleTool } from './people-tool'
import { RoleNotice } from './role-notice'
import { useIsAdministrator } from './use-role'

const tool = { name: 'people', title: 'People', icon: UsersIcon, component: PeopleTool }

/** For the embedded store. Hosted Sanity manages its members on its own site. */
export const people = definePlugin({
  name: 'people',
  tools: [tool],
  studio: {
    components: { layout: RoleNotice, toolMenu: menuHiding(tool.name, useIsAdministrator) },
  },
})
