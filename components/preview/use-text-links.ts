import { useEffect } from 'react'
import styles from '../rich-text/rich-text.module.css'

/** A button or a download has a class, and a click on it still opens its field. */
const TEXT_LINK = `.${styles.prose} a[href]:not([class])`

/** Lets a link in a text be followed. Click-to-edit would take the click and open the paragraph. */
export function useTextLinks(): void {
  useEffect(() => {
    const keepFromOverlay = (event: MouseEvent): void => {
      if ((event.target as Element).closest(TEXT_LINK)) event.stopPropagation()
    }
    addEventListener('click', keepFromOverlay, { capture: true })
    return () => removeEventListener('click', keepFromOverlay, { capture: true })
  }, [])
}
