/** What the server tells the Studio. Anyone can read it, so it holds nothing secret. */
export interface StudioSettings {
  projectId: string
  dataset: string
  leadsDataset: string
  /** A server other than Sanity's: a URL, or a path on this site for the embedded store. */
  apiHost?: string
  siteUrl: string
  /** Which notifications of a new lead are set up. */
  notifies: { mail: boolean; webhook: boolean; chat: boolean }
}

export function isEmbedded({ apiHost }: StudioSettings): boolean {
  return apiHost?.startsWith('/') ?? false
}
