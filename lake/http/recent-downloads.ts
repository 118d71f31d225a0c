import type { IncomingMessage, ServerResponse } from 'node:http'
import { LRUCache } from 'lru-cache'
import type { Database } from '../store/database'
import { headOf } from '../store/log'

const MAX_BYTES = 8 * 1024 * 1024
export const MAX_RECENT_DOWNLOAD_BYTES = MAX_BYTES / 8
/** Kept short, because an upload can stop being public with time alone, without any write. */
const REUSE_MILLISECONDS = 1000

export interface RecentDownload {
  dataset: string
  /** The dataset's last transaction from before the upload was found to be public. */
  head: number
  headers: Record<string, string>
  body: Buffer
}

/** Its headers are alternating names and values, the form that `writeHead` takes fastest. */
type Entry = Omit<RecentDownload, 'headers'> & { headers: string[] }

/** Public uploads that were just served, in memory. Any write to their dataset makes them stale. */
export class RecentDownloads {
  private readonly entries = new LRUCache<string, Entry>({
    maxSize: MAX_BYTES,
    sizeCalculation: ({ body }, key) => body.length + key.length + 1024,
    ttl: REUSE_MILLISECONDS,
    ttlAutopurge: true,
  })

  constructor(private readonly database: Database) {}

  /** It also keeps the headers that the host has set on the response. */
  keep(request: IncomingMessage, response: ServerResponse, download: RecentDownload): void {
    const all = {
      ...response.getHeaders(),
      ...download.headers,
      'content-length': download.body.length,
    }
    const byName = new Map(
      Object.entries(all).map(([name, value]) => [name.toLowerCase(), String(value)]),
    )
    this.entries.set(keyOf(request), { ...download, headers: [...byName].flat() })
  }

  /** Returns whether it has answered. It allocates no Promise, which Next's async hooks make slow. */
  answer(request: IncomingMessage, response: ServerResponse): boolean {
    if (request.method !== 'GET' || request.headers['if-none-match']) return false
    const download = this.entries.get(keyOf(request))
    if (!download || download.head !== headOf(this.database, download.dataset)) return false
    response.writeHead(200, download.headers).end(download.body)
    return true
  }
}

const keyOf = ({ url, headers }: IncomingMessage): string =>
  `${headers.accept?.includes('image/webp') ? 'webp' : 'other'} ${url}`
