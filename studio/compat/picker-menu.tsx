// For staff on the embedded store. Each upload in Sanity's picker has a menu that opens out of sight
// at most window sizes, and whose Delete knows nothing of links and backups. The Studio has no
// option to remove it, so CSS hides it, and the picker names the Files tool instead.
// Test: tests/studio/files.test.ts, "the picker".
import { createGlobalStyle } from 'styled-components'
import { globalStylePlugin } from './global-style'

const WithoutMenu = createGlobalStyle`
  #asset-menu {
    display: none !important;
  }
  [id^='default-asset-source-'][id$='_label']::after {
    content: ' (to delete or replace one, open Files)';
    font-weight: normal;
  }
`

export const leadPickerToFiles = globalStylePlugin('lead-picker-to-files', WithoutMenu)
