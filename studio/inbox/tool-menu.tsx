import type { ReactNode } from 'react'
import type { ToolMenuProps } from 'sanity'
import { INBOX_TOOL } from '@/model/leads/lead'
import { menuHiding } from '../people/menu-hiding'
import { useMayOpenInbox } from '../people/use-role'
import { useLive } from './inbox-context'
import { countQuery } from './queries'

/** Shows the Inbox tab to those who may open it, with the number of new leads. */
export const ToolMenu = menuHiding(INBOX_TOOL, useMayOpenInbox, MenuWithCount)

function MenuWithCount(props: ToolMenuProps): ReactNode {
  const { result: count } = useLive<number>(countQuery('new'))
  const tools = props.tools.map((tool) =>
    tool.name === INBOX_TOOL && count
      ? { ...tool, title: `${tool.title} (${count.toLocaleString('en-US')})` }
      : tool,
  )
  return props.renderDefault({ ...props, tools })
}
