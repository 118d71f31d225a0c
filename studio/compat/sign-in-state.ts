// For a writer whose sign-in expires with text unsaved. The Studio would drop the text at the first
// 401, so its requests and streams wait here until the person has signed in again.
// Test: tests/studio/sign-in.test.ts, "expires".
import { BehaviorSubject } from 'rxjs'
import { LAKE_PATH } from '@/model/sanity'
import { CHECK_MILLISECONDS, RETRY_MILLISECONDS } from './outage'

/** True from a session's expiry until there is a new one. */
export const hasExpired = new BehaviorSubject(false)

/** True while something is unsaved, and the person is signed out or someone else is signed in. */
export const isShutOut = new BehaviorSubject(false)

/** Each says whether something is still to be saved. */
export const unsavedChecks = new Set<() => boolean>()

export const hasUnsaved = (): boolean => [...unsavedChecks].some((check) => check())

/** Whose Studio this is. Until it is known, a 401 only means that nobody has signed in yet. */
let userId: string | undefined
/** Set once the person has agreed to leave, or their unsaved text has been set aside. */
export let isLeaving = false
let waiting: Promise<void> | undefined

export function setSignedInUser(id: string | undefined): void {
  userId = id
}

export const isStudioOpen = (): boolean => userId !== undefined

/** Resolves once the same person is signed in, or the store cannot be reached to say. */
export function recoverSignIn(): Promise<void> {
  return (waiting ??= waitForSignIn().finally(() => (waiting = undefined)))
}

async function waitForSignIn(): Promise<void> {
  for (let refusals = 0; ; await new Promise((wake) => setTimeout(wake, RETRY_MILLISECONDS))) {
    const signal = AbortSignal.timeout(CHECK_MILLISECONDS)
    const response = await fetch(`${LAKE_PATH}/v1/auth/id`, { signal }).catch(() => undefined)
    const answer = await response?.json().catch(() => undefined)
    if (response?.ok && answer) {
      if (!isStudioOpen() || answer.id === userId) {
        isShutOut.next(false)
        return hasExpired.next(false)
      }
      // One person's unsaved text must not be saved under another's name.
      await shutOut()
    }
    if (hasExpired.value || isShutOut.value) continue
    if (response?.status !== 401) return
    if (answer?.isExpired && isStudioOpen()) hasExpired.next(true)
    // The first 401 may arrive just before another tab signs in and sets a new cookie.
    else if (++refusals > 1) await shutOut()
  }
}

/** A reload leads to the sign-in page, and takes the content off the screen. */
async function shutOut(): Promise<void> {
  if (isLeaving || !hasUnsaved()) return reloadStudio()
  isShutOut.next(true)
  hasExpired.next(false)
}

export function agreeToLeave(): void {
  isLeaving = true
}

/** Reloads without asking about unsaved edits. */
export function reloadStudio(): Promise<never> {
  agreeToLeave()
  location.reload()
  return new Promise(() => {})
}
