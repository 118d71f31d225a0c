import { ActivityIcon } from '@sanity/icons'
import { definePlugin } from 'sanity'
import { STATUS_TOOL } from '@/model/status'
import { menuHiding } from '../people/menu-hiding'
import { useIsAdministrator } from '../people/use-role'
import { StatusTool } from './status-tool'

/** Backups, mail and disk space of a site on the embedded store. */
export const status = definePlugin({
  name: 'status',
  tools: [{ name: STATUS_TOOL, title: 'Status', icon: ActivityIcon, component: StatusTool }],
  studio: { components: { toolMenu: menuHiding(STATUS_TOOL, useIsAdministrator) } },
})
