import { createHash } from 'node:crypto'
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { LRUCache } from 'lru-cache'
import pLimit from 'p-limit'
import { LakeError } from '../errors'

/** A small file still takes a block of the disk. */
const BLOCK_BYTES = 4096
const MAX_WAITING = 200

/** Resized images on disk, bounded in total size; the least recently used are evicted first. */
export class RenditionCache {
  private readonly index: LRUCache<string, true>
  private readonly underWay = new Map<string, Promise<Buffer>>()
  private readonly limit = pLimit(2)
  private loaded: Promise<void> | undefined

  constructor(
    private readonly directory: string,
    private readonly maxBytes: number,
  ) {
    this.index = new LRUCache({
      maxSize: maxBytes,
      noDisposeOnSet: true,
      dispose: (_, name) => void rm(join(directory, name), { force: true }).catch(() => {}),
    })
  }

  async get(key: string, render: () => Promise<Buffer>): Promise<Buffer> {
    await (this.loaded ??= this.load().catch(() => {}))
    const name = createHash('sha256').update(key).digest('hex')
    const cached = this.index.get(name) && (await readFile(this.pathOf(name)).catch(() => {}))
    if (cached) return cached
    let rendition = this.underWay.get(name)
    if (!rendition) {
      if (this.limit.pendingCount >= MAX_WAITING) {
        throw new LakeError(429, 'Too many images are being resized. Try again shortly')
      }
      rendition = this.make(name, render).finally(() => this.underWay.delete(name))
      this.underWay.set(name, rendition)
    }
    return rendition
  }

  private async make(name: string, render: () => Promise<Buffer>): Promise<Buffer> {
    const bytes = await this.limit(render)
    // If the disk is full, the image is still served, but not cached.
    if (bytes.length + BLOCK_BYTES <= this.maxBytes) await this.save(name, bytes).catch(() => {})
    return bytes
  }

  private async save(name: string, bytes: Buffer): Promise<void> {
    await mkdir(this.directory, { recursive: true })
    await writeFile(this.pathOf(`${name}.part`), bytes)
    await rename(this.pathOf(`${name}.part`), this.pathOf(name))
    this.index.set(name, true, { size: bytes.length + BLOCK_BYTES })
  }

  private async load(): Promise<void> {
    for (const name of await readdir(this.directory)) {
      const { size } = await stat(this.pathOf(name))
      // After a power cut a file can have its name and no content.
      if (size === 0) await rm(this.pathOf(name))
      else this.index.set(name, true, { size: size + BLOCK_BYTES })
    }
  }

  private pathOf(name: string): string {
    return join(this.directory, name)
  }
}
