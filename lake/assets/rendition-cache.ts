import { createHash } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { LRUCache } from 'lru-cache'
import type { Turn } from './image-worker'

/** A small file still takes a block of the disk. */
const BLOCK_BYTES = 4096
/** How much of the cache the sizes that one client asked for may fill. */
const CLIENT_SHARE = 1 / 4

export interface Rendition {
  /** The folder of the upload's copies, relative to the cache. */
  folder: string
  /** Names the size and format. */
  key: string
  render: (turn: Turn) => Promise<Buffer>
  /** Asked after saving, since the upload may have been deleted while it was being resized. */
  isWanted: () => boolean
}

interface Entry {
  size: number
  client?: string
}

interface Work {
  bytes: Promise<Buffer>
  waiting: number
  abandon: AbortController
}

/** Resized images on disk, bounded in total size; the least recently used are evicted first. */
export class RenditionCache {
  private readonly index: LRUCache<string, Entry>
  private readonly underWay = new Map<string, Work>()
  private readonly reading = new Map<string, Promise<Buffer | void>>()
  private loaded: Promise<void> | undefined

  constructor(
    private readonly directory: string,
    private readonly maxBytes: number,
  ) {
    this.index = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: ({ size }) => size,
      noDisposeOnSet: true,
      dispose: (_, path) => void rm(path, { force: true }).catch(() => {}),
    })
  }

  /** All who ask for one size share the work, which is dropped if they all hang up before its turn. */
  async get(rendition: Rendition, { client, signal }: Turn): Promise<Buffer> {
    await (this.loaded ??= this.load().catch(() => {}))
    const name = createHash('sha256').update(rendition.key).digest('hex')
    const path = join(this.directory, rendition.folder, name)
    const cached = this.index.get(path) && (await this.read(path))
    if (cached) return cached

    const work = this.underWay.get(path) ?? this.begin(path, rendition, client)
    work.waiting++
    const leave = (): void => {
      if (--work.waiting > 0) return
      work.abandon.abort()
      this.forget(path, work)
    }
    if (signal?.aborted) leave()
    else signal?.addEventListener('abort', leave)
    return work.bytes
  }

  /** All who ask at once share one copy in memory. */
  private read(path: string): Promise<Buffer | void> {
    const bytes =
      this.reading.get(path) ??
      readFile(path)
        .catch(() => {})
        .finally(() => this.reading.delete(path))
    this.reading.set(path, bytes)
    return bytes
  }

  private begin(path: string, rendition: Rendition, client: string): Work {
    const abandon = new AbortController()
    const make = async (): Promise<Buffer> => {
      const bytes = await rendition.render({ client, signal: abandon.signal })
      // If the disk is full, the image is still served, but not cached.
      await this.save(path, bytes, client).catch(() => {})
      if (!rendition.isWanted()) await rm(dirname(path), { recursive: true, force: true })
      return bytes
    }
    const work: Work = { bytes: make().finally(() => this.forget(path, work)), waiting: 0, abandon }
    this.underWay.set(path, work)
    return work
  }

  private forget(path: string, work: Work): void {
    if (this.underWay.get(path) === work) this.underWay.delete(path)
  }

  private async save(path: string, bytes: Buffer, client: string): Promise<void> {
    const size = bytes.length + BLOCK_BYTES
    if (this.bytesOf(client) + size > this.maxBytes * CLIENT_SHARE) return
    await mkdir(dirname(path), { recursive: true })
    await writeFile(`${path}.part`, bytes)
    await rename(`${path}.part`, path)
    this.index.set(path, { size, client })
  }

  private bytesOf(client: string): number {
    let bytes = 0
    for (const entry of this.index.values()) if (entry.client === client) bytes += entry.size
    return bytes
  }

  private async load(): Promise<void> {
    for (const name of await readdir(this.directory, { recursive: true })) {
      const path = join(this.directory, name)
      const stats = await stat(path).catch(() => undefined)
      if (!stats?.isFile()) continue
      // After a power cut a file can have its name and no content.
      if (stats.size === 0) await rm(path, { force: true })
      else this.index.set(path, { size: stats.size + BLOCK_BYTES })
    }
  }
}
