import type { ReactNode } from 'react'
import type { ToolMenuProps } from 'sanity'
import { INBOX_TOOL } from '@/model/lead'
import { useIsAdministrator } from '../people/use-is-administrator'
import { useLive } from './inbox-context'
import { countQuery } from './queries'

/** Shows the Inbox tab to administrators only, with the number of new leads. */
export function ToolMenu(props: ToolMenuProps): ReactNode {
  if (useIsAdministrator()) return <MenuWithCount {...props} />
  return props.renderDefault({
    ...props,
    tools: props.tools.filter(({ name }) => name !== INBOX_TOOL),
  })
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
