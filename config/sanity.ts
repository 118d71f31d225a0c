import { createClient, type SanityClient } from '@sanity/client'
import { CLIENT_OPTIONS, LAKE_PATH } from '@/model/sanity'
import { runtime, settings } from './runtime'

/** What a browser needs to reach the store. It holds nothing secret. */
export interface SanityProject {
  projectId: string
  dataset: string
  leadsDataset: string
  /** A server other than Sanity's: an address, or a path on this site for the embedded store. */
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
    timeout: 10_000,
    maxRetries: 1,
  })
}
