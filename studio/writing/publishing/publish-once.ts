import { useRef } from 'react'
import type { DocumentActionComponent } from 'sanity'

/** As long as systems allow for a double-click. */
const REPEAT_MILLISECONDS = 900

/** Sanity would publish again on the second click of a double-click, and report that as failed. */
export function publishOnce(useOriginal: DocumentActionComponent): DocumentActionComponent {
  const usePublish: DocumentActionComponent = (props) => {
    const original = useOriginal(props)
    const pressedAt = useRef(-Infinity)
    const onHandle = (): void => {
      if (performance.now() - pressedAt.current < REPEAT_MILLISECONDS) return
      original?.onHandle?.()
      pressedAt.current = performance.now()
    }
    return original && { ...original, onHandle }
  }
  usePublish.action = 'publish'
  return usePublish
}
