import { createClient, type RequestHandler, type SanityClient } from '@sanity/client'
import { switchMap, takeUntil, throwError, timer } from 'rxjs'
import { CLIENT_OPTIONS, LAKE_PATH } from '@/model/sanity'
import { runtime, settings } from './runtime'

/** What a browser needs to reach the store. It holds nothing secret. */
export interface SanityProject {
  projectId: string
  dataset: string
  leadsDataset: string
  /** A server other than Sanity's: a URL, or a path on this site for the embedded store. */
  apiHost?: string
}

export function sanityProject(): SanityProject {
  const { hosted, dataset, leadsDataset } = settings()
  const { projectId, apiHost } = hosted ?? { projectId: 'local', apiHost: LAKE_PATH }
  return { projectId, dataset, leadsDataset, apiHost }
}

/** Where visitors get a stored picture or file, as it was uploaded. */
export function assetHref(assetId: string): string {
  const { projectId, dataset, apiHost = 'https://cdn.sanity.io' } = sanityProject()
  const [, kind, name, extension] = /^(\w+)-(.*)-(\w+)$/.exec(assetId) ?? []
  return `${apiHost}/${kind}s/${projectId}/${dataset}/${name}.${extension}`
}

const TIMEOUT_MILLISECONDS = 10_000

/**
 * The client's `timeout` measures only silence, so an answer that trickles would never end. This
 * allows three times as long for both attempts. The client has no stable option that does it.
 */
const withDeadline: RequestHandler = (options, send, client) => {
  const milliseconds = 3 * (client.config().timeout ?? TIMEOUT_MILLISECONDS)
  const missed = (): Error =>
    Object.assign(new Error(`The store did not answer within ${milliseconds / 1000} seconds`), {
      code: 'ETIMEDOUT',
    })
  return send(options).pipe(
    takeUntil(timer(milliseconds).pipe(switchMap(() => throwError(missed)))),
  )
}

/** The server's client. It holds a token, and bypasses the CDN so that it never sees old content. */
export function createSanityClient(dataset: string): SanityClient {
  const connection = settings().hosted ?? runtime.embedded
  if (!connection) throw new Error('No store is running. Start the site with `npm start`.')
  const { apiHost, token } = connection
  return createClient({
    projectId: sanityProject().projectId,
    dataset,
    token,
    ...(apiHost && { apiHost, useProjectHostname: false }),
    ...CLIENT_OPTIONS,
    useCdn: false,
    perspective: 'published',
    timeout: TIMEOUT_MILLISECONDS,
    maxRetries: 1,
    ...(settings().hosted && { _requestHandler: withDeadline }),
  })
}
