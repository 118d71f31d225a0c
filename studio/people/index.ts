import { UsersIcon } from '@sanity/icons'
import { definePlugin, userHasRole } from 'sanity'
import { PeopleTool } from './people-tool'
import { RoleNotice } from './role-notice'

const tool = { name: 'people', title: 'People', icon: UsersIcon, component: PeopleTool }

/** For the embedded store. Hosted Sanity manages its members on its own site. */
export const people = definePlugin({
  name: 'people',
  studio: { components: { layout: RoleNotice } },
  tools: (tools, { currentUser }) =>
    userHasRole(currentUser, 'administrator') ? [...tools, tool] : tools,
})
