// For staff on the embedded store. Three menus and links lead to a project on sanity.io, which does
// not exist. The Studio has no option to remove them, so CSS hides them.
// Test: tests/studio/compat.test.ts, "no feature".
import { definePlugin } from 'sanity'
import { createGlobalStyle } from 'styled-components'

const Hidden = createGlobalStyle`
  #workspace-menu,
  [data-testid='button-resources-menu'],
  a[href*='/manage/project/'] {
    display: none !important;
  }
`

export const hideHostedMenus = definePlugin({
  name: 'hide-hosted-menus',
  studio: {
    components: {
      layout: (props) => (
        <>
          <Hidden />
          {props.renderDefault(props)}
        </>
      ),
    },
  },
})
