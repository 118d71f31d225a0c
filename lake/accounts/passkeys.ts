import { isIP } from 'node:net'
import { LRUCache } from 'lru-cache'
import type { Factor, Factors, NewFactor } from './factors'
import type { User } from './users'

const CHALLENGE_MILLISECONDS = 5 * 60_000

// Loaded on first use, because the library and its certificate parsers take memory.
const library = (): Promise<typeof import('@simplewebauthn/server')> =>
  import('@simplewebauthn/server')

/** WebAuthn. A passkey always needs its PIN or fingerprint, so it is two factors by itself. */
export class Passkeys {
  /** Browsers offer passkeys only to a named host, over HTTPS or on localhost. */
  readonly areAvailable: boolean
  private readonly site: URL
  /** Each unanswered challenge, with what it was issued for. */
  private readonly challenges = new LRUCache<string, string>({
    max: 10_000,
    ttl: CHALLENGE_MILLISECONDS,
  })

  constructor(
    private readonly factors: Factors,
    lakeUrl: string,
  ) {
    const { protocol, hostname } = (this.site = new URL(lakeUrl))
    const isNamed = !isIP(hostname.replace(/[[\]]/g, ''))
    this.areAvailable = isNamed && (protocol === 'https:' || /(^|\.)localhost$/.test(hostname))
  }

  async optionsToAdd(user: User): Promise<object> {
    const { generateRegistrationOptions } = await library()
    const options = await generateRegistrationOptions({
      rpID: this.site.hostname,
      rpName: this.site.hostname,
      userID: new TextEncoder().encode(user.id),
      userName: user.email,
      userDisplayName: user.name,
      timeout: CHALLENGE_MILLISECONDS,
      excludeCredentials: this.credentialsOf(user),
      authenticatorSelection: { residentKey: 'preferred', userVerification: 'required' },
    })
    this.challenges.set(options.challenge, `add ${user.id}`)
    return options
  }

  /** Without a person, the browser offers whichever passkeys it has for this site. */
  async optionsToSignIn(user?: User): Promise<object> {
    const { generateAuthenticationOptions } = await library()
    const options = await generateAuthenticationOptions({
      rpID: this.site.hostname,
      timeout: CHALLENGE_MILLISECONDS,
      allowCredentials: user && this.credentialsOf(user),
      userVerification: 'required',
    })
    this.challenges.set(options.challenge, 'sign in')
    return options
  }

  /** Checks a new passkey. `answer` is the browser's JSON. Returns undefined if it is invalid. */
  async verifyNew(user: User, answer: string, name: string): Promise<NewFactor | undefined> {
    const { verifyRegistrationResponse } = await library()
    try {
      const { registrationInfo } = await verifyRegistrationResponse({
        ...this.expected(`add ${user.id}`),
        response: JSON.parse(answer),
      })
      if (!registrationInfo) return undefined
      const { id, publicKey, counter } = registrationInfo.credential
      return { id, kind: 'passkey', name, key: Buffer.from(publicKey).toString('base64'), counter }
    } catch {
      return undefined
    }
  }

  /** The passkey that signed the answer, with its new counter. */
  async verify(answer: string): Promise<Factor | undefined> {
    const { verifyAuthenticationResponse } = await library()
    try {
      const response = JSON.parse(answer)
      const factor = this.factors.byId(String(response.id))
      if (factor?.kind !== 'passkey') return undefined
      const { verified, authenticationInfo } = await verifyAuthenticationResponse({
        ...this.expected('sign in'),
        response,
        credential: { ...factor, publicKey: new Uint8Array(Buffer.from(factor.key, 'base64')) },
      })
      return verified ? { ...factor, counter: authenticationInfo.newCounter } : undefined
    } catch {
      return undefined
    }
  }

  private credentialsOf(user: User): { id: string }[] {
    return this.factors.of(user.id).flatMap(({ id, kind }) => (kind === 'passkey' ? { id } : []))
  }

  private expected(purpose: string): Expected {
    return {
      expectedOrigin: this.site.origin,
      expectedRPID: this.site.hostname,
      expectedChallenge: (challenge) =>
        this.challenges.get(challenge) === purpose && this.challenges.delete(challenge),
      requireUserVerification: true,
    }
  }
}

interface Expected {
  expectedOrigin: string
  expectedRPID: string
  expectedChallenge: (challenge: string) => boolean
  requireUserVerification: true
}
