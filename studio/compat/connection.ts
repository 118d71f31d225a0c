// For a writer whose connection drops or whose session expires. Sanity would send the waiting saves
// whatever had happened to the document meanwhile, and words would be lost or land in the wrong
// place. So editing pauses, and the saves go on only if nobody else has changed their documents.
// Test: tests/studio/outage.test.ts.
import { BehaviorSubject, filter, firstValueFrom } from 'rxjs'
import { RETRY_MILLISECONDS } from './outage'
import { setAside, type SetAside } from './set-aside'
import { isStudioOpen, recoverSignIn } from './sign-in-state'

/** `outdated` lasts until the Studio is reloaded, which is the only way to drop its waiting saves. */
export const connection = new BehaviorSubject<'up' | 'lost' | 'outdated'>('up')

export interface OpenDocument {
  /** What the writer has changed and the store has not confirmed. */
  readonly unsaved: SetAside | undefined
  readonly isListening: boolean
  /** Asks the store whether the waiting saves must be dropped. Rejects if it does not answer. */
  isOutdated(): Promise<boolean>
}

/** Emits again whenever one of the documents starts or stops listening. */
export const openDocuments = new BehaviorSubject<OpenDocument[]>([])

export function unsavedDocuments(): SetAside[] {
  return openDocuments.value.flatMap(({ unsaved }) => unsaved ?? [])
}

export function pauseEditing(): void {
  if (connection.value !== 'up') return
  connection.next('lost')
  void awaitStore()
}

export function whenResumed(): Promise<unknown> {
  return firstValueFrom(connection.pipe(filter((state) => state === 'up')))
}

async function awaitStore(): Promise<void> {
  let answers: boolean[] | undefined
  while (!answers) {
    await new Promise((wake) => setTimeout(wake, RETRY_MILLISECONDS))
    if (isStudioOpen()) await recoverSignIn()
    const asked = openDocuments.value.map((document) => document.isOutdated())
    answers = await Promise.all(asked).catch(() => undefined)
  }
  // The session may have changed while the store was out of reach.
  if (isStudioOpen()) await recoverSignIn()
  if (!answers.includes(true)) return connection.next('up')
  unsavedDocuments().forEach(setAside)
  connection.next('outdated')
}
