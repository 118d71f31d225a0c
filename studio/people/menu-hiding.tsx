import type { ComponentType, ReactNode } from 'react'
import type { ToolMenuProps } from 'sanity'

/**
 * A tool menu that lists a tool only for those who may open it. Everyone still has the tool itself, so
 * that a link to it can say who may open it.
 */
export function menuHiding(
  tool: string,
  useMayOpen: () => boolean,
  MenuWithTool: ComponentType<ToolMenuProps> = DefaultMenu,
): ComponentType<ToolMenuProps> {
  return function ToolMenu(props) {
    if (useMayOpen()) return <MenuWithTool {...props} />
    return props.renderDefault({ ...props, tools: props.tools.filter(({ name }) => name !== tool) })
  }
}

function DefaultMenu(props: ToolMenuProps): ReactNode {
  return props.renderDefault(props)
}
