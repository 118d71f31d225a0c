import { styled } from 'styled-components'

/** A callout's editor, which stands in a dialog, keeps Sanity's size. */
const editor = `[data-testid='pt-editor'][data-fullscreen='false']:not([data-testid='pt-editor'] *)`
const toolbar = `${editor} div:has(> div > [data-testid='block-style-select'])`

/**
 * Sanity's editor is a dozen lines high, and its one row of buttons hides the links and most that
 * can be inserted. This makes it a page, with a second row of buttons.
 */
export const EditorFrame = styled.div`
  /* Also keeps the buttons from widening the form. */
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
