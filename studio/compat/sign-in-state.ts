// For a writer whose sign-in expires with text unsaved. The Studio would drop the text at the first
// 401, so its requests and streams wait here until the person has signed in again.
// Test: tests/studio/sign-in.test.ts, "expires".
import { BehaviorSubject } from 'rxjs'
import { LAKE_PATH } from '@/model/sanity'
import { RETRY_MILLISECONDS } from './outage'

/** True from a sign-in's expiry until there is a new one. */
export const hasExpired = new BehaviorSubject(false)

/** Whose Studio this is. Until it is known, a 401 only means that nobody has signed in yet. */
let userId: string | undefined
/** Set once the sign-in has ended for good, when no unsaved text can be saved any more. */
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
    const response = await fetch(`${LAKE_PATH}/v1/auth/id`).catch(() => undefined)
    const answer = await response?.json().catch(() => undefined)
    if (response?.ok && answer) {
      // One person's unsaved text must not be saved under another's name.
      if (isStudioOpen() && answer.id !== userId) return leave()
      return hasExpired.next(false)
    }
    if (hasExpired.value) continue
    if (response?.status !== 401) return
    if (answer?.isExpired && isStudioOpen()) hasExpired.next(true)
    // The first refusal may come just before the cookie of a new sign-in in another tab.
    else if (++refusals > 1) return leave()
  }
}

/** A reload leads to the sign-in page, and takes the content off the screen. */
function leave(): Promise<never> {
  isLeaving = true
  location.reload()
  return new Promise(() => {})
}
