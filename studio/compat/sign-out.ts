// For someone who signs out just after typing. The Studio would end the sign-in before the text is
// saved, so its request to sign out waits here.
// Test: tests/studio/sign-in.test.ts, "signing out".
import { clearSetAside } from './set-aside'
import { agreeToLeave, hasUnsaved } from './sign-in-state'

/** The text editor reports its last keystrokes up to a second late. */
const LAST_KEYS_MILLISECONDS = 1200
const PATIENCE_MILLISECONDS = 8000
const QUESTION = 'What you last typed is not saved yet. Sign out anyway, and lose it?'

let deciding: Promise<boolean> | undefined

/** The Studio sends two requests to sign out, which share one answer. */
export function maySignOut(): Promise<boolean> {
  return (deciding ??= decide().finally(() => (deciding = undefined)))
}

async function decide(): Promise<boolean> {
  const deadline = Date.now() + PATIENCE_MILLISECONDS
  do {
    await new Promise((wake) => setTimeout(wake, LAST_KEYS_MILLISECONDS))
    if (!hasUnsaved()) return true
  } while (Date.now() < deadline)
  if (!confirm(QUESTION)) return false
  clearSetAside()
  agreeToLeave()
  return true
}
