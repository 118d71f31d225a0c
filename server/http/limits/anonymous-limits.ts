import { limits as leadLimits } from '@/model/leads/contact-form'

/** What someone who is not signed in may take of the server. docs/developers/server.md has the same figures. */
export const limits = {
  connections: 10_000,
  connectionsPerClient: 512,
  requests: 2000,
  /** Above the 250 that a browser may send at once to Caddy over HTTP/2. */
  requestsPerClient: 256,
  /** Once half of `requests` are in progress. The other half is kept for ordinary visitors. */
  requestsPerClientWhenBusy: 8,
  /** In one round of the event loop. */
  startsPerClient: 4,
  turnMilliseconds: 250,
  /**
   * How many times a turn is extended while the server is busy, since a slow request may still be
   * rendering.
   */
  turnExtensions: 3,
  /** The largest body is the contact form's. Percent-encoding turns each byte outside ASCII into three. */
  bodyBytes: 3 * leadLimits.requestBytes,
  bodyMilliseconds: 30_000,
  /** Longer than a lead may wait for an import to finish. */
  silenceMilliseconds: 150_000,
} as const
