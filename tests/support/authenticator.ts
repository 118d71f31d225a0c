import { execFileSync } from 'node:child_process'
import type { Page } from 'playwright-core'

/** The code of an authenticator app, from oathtool, which shares no code with the site. */
export function appCode(key: string, stepsAhead = 0) {
  const now = `@${Math.floor(Date.now() / 1000) + 30 * stepsAhead}`
  return execFileSync('oathtool', ['--totp', '--base32', '--now', now, key]).toString().trim()
}

/** Gives a tab Chromium's virtual passkey device. */
export async function addAuthenticator(page: Page) {
  const devTools = await page.context().newCDPSession(page)
  await devTools.send('WebAuthn.enable')
  const { authenticatorId } = await devTools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  })
  return {
    async ids() {
      const { credentials } = await devTools.send('WebAuthn.getCredentials', { authenticatorId })
      return credentials.map(({ credentialId }) =>
        Buffer.from(credentialId, 'base64').toString('base64url'),
      )
    },
    lose: () => devTools.send('WebAuthn.clearCredentials', { authenticatorId }),
    setVerified: (isUserVerified: boolean) =>
      devTools.send('WebAuthn.setUserVerified', { authenticatorId, isUserVerified }),
  }
}
