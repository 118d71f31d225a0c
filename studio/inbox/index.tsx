import { InboxIcon } from '@sanity/icons'
import { definePlugin, userHasRole, type Tool } from 'sanity'
import { route } from 'sanity/router'
import { INBOX_TOOL } from '@/model/leads/lead'
import type { StudioSettings } from '../settings'
import { InboxTool } from './inbox-tool'
import { InboxProvider } from './inbox-context'
import { ToolMenu } from './tool-menu'

const tool: Tool = {
  name: INBOX_TOOL,
  title: 'Inbox',
  icon: InboxIcon,
  component: InboxTool,
  router: route.create('/', [route.create('/:leadId')]),
}

export const inbox = definePlugin<StudioSettings>((settings) => ({
  name: 'inbox',
  // The Studio opens at its first tool.
  tools: (others, { currentUser }) =>
    userHasRole(currentUser, 'sales') ? [tool, ...others] : [...others, tool],
  studio: {
    components: {
      layout: (props) => (
        <InboxProvider settings={settings}>{props.renderDefault(props)}</InboxProvider>
      ),
      toolMenu: ToolMenu,
    },
  },
}))
