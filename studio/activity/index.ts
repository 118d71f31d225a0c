import { ClockIcon } from '@sanity/icons'
import { definePlugin } from 'sanity'
import { menuHiding } from '../people/menu-hiding'
import { useIsAdministrator } from '../people/use-role'
import { ActivityTool } from './activity-tool'

const tool = { name: 'activity', title: 'Activity', icon: ClockIcon, component: ActivityTool }

/** The embedded store's activity log. */
export const activity = definePlugin({
  name: 'activity',
  tools: [tool],
  studio: { components: { toolMenu: menuHiding(tool.name, useIsAdministrator) } },
})
