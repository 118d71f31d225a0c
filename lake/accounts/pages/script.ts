// Runs in the browser, on the sign-in and account pages. Only passkeys need it.
import {
  browserSupportsWebAuthn,
  startAuthentication,
  startRegistration,
} from '@simplewebauthn/browser'

/** A form is sent once, since a double click would use up a code and then be refused for it. */
let sentAt = 0
const RESEND_MILLISECONDS = 5000
addEventListener('pageshow', () => (sentAt = 0))
addEventListener('submit', (event) => {
  if (event.defaultPrevented) return
  if (Date.now() - sentAt < RESEND_MILLISECONDS) event.preventDefault()
  else sentAt = Date.now()
})

const reasons: Record<string, string> = {
  NotAllowedError: 'No passkey was used. Try again, or choose another way.',
  InvalidStateError: 'This device already has a passkey for your account.',
  SecurityError: 'Passkeys work only at the site’s own URL.',
  TypeError: 'The site did not answer. Check your connection and try again.',
}

for (const form of document.querySelectorAll<HTMLFormElement>('form[data-passkey]')) {
  const note = form.querySelector('[role=alert]')!
  let isBusy = false
  form.hidden = !browserSupportsWebAuthn()
  form.addEventListener('submit', async (event) => {
    event.preventDefault()
    if (isBusy) return
    isBusy = true
    note.textContent = ''
    try {
      const response = await fetch(form.dataset.passkey!, { method: 'POST' })
      // The sign-in attempt has expired meanwhile. Reloading the page leads to the right step.
      if (response.redirected) return location.assign(location.href)
      const optionsJSON = await response.json()
      const start = 'user' in optionsJSON ? startRegistration : startAuthentication
      form.passkey.value = JSON.stringify(await start({ optionsJSON }))
      form.submit()
    } catch (error) {
      note.textContent = reasons[(error as Error).name] ?? 'The passkey did not work. Try again.'
    } finally {
      isBusy = false
    }
  })
}
