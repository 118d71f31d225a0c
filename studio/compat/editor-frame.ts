// For a writer of long articles. Sanity's editor is a dozen lines high, and its one row of buttons
// hides most of them in a menu. These styles, which rely on its markup, make it as high as the
// window and add a second row.
// Test: tests/studio/compat.test.ts, "as high as the window".
import { styled } from 'styled-components'

/** Leaves out a callout's editor, which is nested in a dialog and keeps Sanity's size. */
const editor = `[data-testid='pt-editor'][data-fullscreen='false']:not([data-testid='pt-editor'] *)`
const toolbar = `${editor} div:has(> div > [data-testid='block-style-select'])`

export const EditorFrame = styled.div`
  /* This also keeps the buttons from widening the form. */
  container-type: inline-size;

  ${editor} {
    height: max(19em, 100vh - 16rem);
  }

  @container (width >= 420px) {
    ${toolbar} {
      flex-wrap: wrap;

      > :nth-child(2) {
        display: contents;

        > :first-child {
          max-width: none;
          border-right: 0;
        }

        > :last-child {
          order: 1;
          flex-basis: 100%;
          box-sizing: border-box;
          border-top: 1px solid var(--card-border-color);
        }
      }
    }
  }
`
