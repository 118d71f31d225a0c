import type { ReactNode } from 'react'
import type { LayoutProps } from 'sanity'
import { createGlobalStyle } from 'styled-components'
import { useRoleNotice } from '../people/role-notice'
import { useConnectionNotice } from './connection-notice'

/** These lead to a project on sanity.io, and there is none. The Studio has no switch for them. */
const HideHostedMenus = createGlobalStyle`
  #workspace-menu,
  [data-testid='button-resources-menu'],
  a[href*='/manage/project/'] {
    display: none !important;
  }
`

export function EmbeddedLayout(props: LayoutProps): ReactNode {
  useRoleNotice()
  useConnectionNotice()
  return (
    <>
      <HideHostedMenus />
      {props.renderDefault(props)}
    </>
  )
}
