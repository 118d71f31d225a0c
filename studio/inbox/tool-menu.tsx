import type { ReactNode } from 'react'
import type { ToolMenuProps } from 'sanity'
import { INBOX_TOOL } from '@/model/lead'
import { useLive } from './inbox-context'
import { countQuery } from './queries'

/** Adds the number of new leads to the Inbox tab. */
export function ToolMenu(props: ToolMenuProps): ReactNode {
  const hasInbox = props.tools.some(({ name }) => name === INBOX_TOOL)
  return hasInbox ? <MenuWithCount {...props} /> : props.renderDefault(props)
}

function MenuWithCount(props: ToolMenuProps): ReactNode {
  const { result: count } = useLive<number>(countQuery('new'))
  const tools = props.tools.map((tool) =>
    tool.name === INBOX_TOOL && count
      ? { ...tool, title: `${tool.title} (${count.toLocaleString('en-US')})` }
      : tool,
  )
  return props.renderDefault({ ...props, tools })
}
