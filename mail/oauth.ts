// nodemailer can renew a token by itself, but lacks the grant that Microsoft has for servers.
import { describeCause } from '@/platform/errors'
import type { OAuth } from '@/config/oauth-settings'

const WAIT_MILLISECONDS = 10_000
/** The share of a token's life after which it is renewed, so that none expires on its way. */
const USED_SHARE = 0.8

interface AccessToken {
  token: string
  renewAt: number
}

/** Keeps a token for all connections, where nodemailer would fetch one for each. */
export function accessTokens(oauth: OAuth): (renew: boolean) => Promise<AccessToken> {
  let kept: AccessToken | undefined
  return async (renew) =>
    kept && !renew && Date.now() < kept.renewAt ? kept : (kept = await fetchAccessToken(oauth))
}

async function fetchAccessToken({ tokenUrl, form }: OAuth): Promise<AccessToken> {
  const { host } = new URL(tokenUrl)
  const response = await fetch(tokenUrl, {
    method: 'POST',
    body: new URLSearchParams(form),
    // A redirect would take the secret to another host.
    redirect: 'manual',
    signal: AbortSignal.timeout(WAIT_MILLISECONDS),
  }).catch((error) => {
    throw new Error(`${host} could not be reached for a token: ${describeCause(error)}`)
  })
  const answer = Object(await response.json().catch(() => undefined))
  if (response.ok && typeof answer.access_token === 'string') {
    const milliseconds = (Number(answer.expires_in) || 0) * 1000
    return { token: answer.access_token, renewAt: Date.now() + milliseconds * USED_SHARE }
  }
  // Microsoft ends its description with ids for its own support.
  const [description] = String(answer.error_description ?? '').split(/\s+Trace ID:/)
  const reason = [answer.error ?? `HTTP ${response.status}`, description].filter(Boolean).join(': ')
  throw new Error(`${host} gave no token: ${reason}`)
}
