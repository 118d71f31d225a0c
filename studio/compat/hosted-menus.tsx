// For staff on the embedded store. Three menus and links lead to a project on sanity.io, which does
// not exist. The Studio has no option to remove them, so CSS hides them.
// Test: tests/studio/compat.test.ts, "no feature".
import { createGlobalStyle } from 'styled-components'
import { globalStylePlugin } from './global-style'

const Hidden = createGlobalStyle`
  #workspace-menu,
  [data-testid='button-resources-menu'],
  a[href*='/manage/project/'] {
    display: none !important;
  }
`

export const hideHostedMenus = globalStylePlugin('hide-hosted-menus', Hidden)
