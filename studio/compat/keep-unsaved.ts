// Connects the browser's own events to connection.ts, which says who needs it and names its test.
import { connection, pauseEditing, unsavedDocuments } from './connection'
import { openSaves } from './guard-saves'
import { setAsideEdits } from './set-aside'
import { hasUnsaved, isLeaving, unsavedChecks } from './sign-in-state'

/** An outdated Studio has already stored its edits in the tab, so reloading it loses none. */
const hasUnsavedEdits = (): boolean =>
  connection.value !== 'outdated' &&
  openSaves.value + unsavedDocuments().length + setAsideEdits.value.length > 0

/** Call this before the Studio adds its own listeners. */
export function keepUnsavedEdits(): void {
  unsavedChecks.add(hasUnsavedEdits)
  window.addEventListener('offline', pauseEditing)
  window.addEventListener('beforeunload', (event) => {
    if (hasUnsaved() && !isLeaving) event.preventDefault()
    // The Studio's own listener would write to its closed socket, and crash if the writer stays.
    if (event.defaultPrevented || connection.value !== 'up') event.stopImmediatePropagation()
  })
}
