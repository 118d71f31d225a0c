import type { ComponentType, ReactNode } from 'react'
import type { ToolMenuProps } from 'sanity'
import { useIsAdministrator } from './use-role'

/**
 * A tool menu that lists a tool for administrators only. Everyone still has the tool itself, so
 * that a link to it can say who may open it.
 */
export function menuHiding(
  tool: string,
  MenuOfAdministrator: ComponentType<ToolMenuProps> = DefaultMenu,
): ComponentType<ToolMenuProps> {
  return function ToolMenu(props) {
    if (useIsAdministrator()) return <MenuOfAdministrator {...props} />
    return props.renderDefault({ ...props, tools: props.tools.filter(({ name }) => name !== tool) })
  }
}

function DefaultMenu(props: ToolMenuProps): ReactNode {
  return props.renderDefault(props)
}
