import { createHash } from 'node:crypto'
import { rmSync } from 'node:fs'
import { mkdir, open, readFile, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import pLimit from 'p-limit'
import { randomId } from '@/platform/random'

export type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>

/** A file whose bytes are on disk, under a temporary name. */
export interface ReceivedFile {
  path: string
  size: number
  sha1hash: string
}

export const UNFINISHED = '.part'
/** A database commit blocks the server until the disk has done any flush, so each is kept short. */
const FLUSH_BYTES = 1024 * 1024

/** The uploaded bytes, in a folder for each dataset. A file is written before its document. */
export class AssetFiles {
  /**
   * All uploads take turns chunk by chunk. Together they then cost visitors no more than one does,
   * and a slow sender holds nobody up.
   */
  private readonly inTurn = pLimit(1)
  /** The paths whose documents are about to be committed, once for each upload. */
  private readonly held: string[] = []

  constructor(
    readonly directory: string,
    /** Holds the resized copies, in a folder for each dataset and within it one for each upload. */
    readonly copiesDirectory: string,
  ) {}

  pathOf(dataset: string, fileName: string): string {
    return join(this.directory, dataset, fileName)
  }

  read(dataset: string, fileName: string): Promise<Buffer> {
    return readFile(this.pathOf(dataset, fileName))
  }

  /** Writes the chunks to a temporary file, which lasts until `work` ends or has placed it. */
  async receive<T>(
    dataset: string,
    chunks: Chunks,
    work: (file: ReceivedFile) => Promise<T>,
  ): Promise<T> {
    const path = this.pathOf(dataset, randomId() + UNFINISHED)
    await mkdir(dirname(path), { recursive: true })
    try {
      return await work(await this.write(path, chunks))
    } finally {
      await rm(path, { force: true })
    }
  }

  /** Gives a file its name. Until `commit` ends, deleting an asset of that name spares the file. */
  async place<T>(
    received: ReceivedFile,
    dataset: string,
    fileName: string,
    commit: () => Promise<T>,
  ): Promise<T> {
    const path = this.pathOf(dataset, fileName)
    this.held.push(path)
    try {
      await rename(received.path, path)
      if (process.platform !== 'win32') await flush(dirname(path))
      return await commit()
    } finally {
      this.held.splice(this.held.indexOf(path), 1)
    }
  }

  /** Removes the file and its resized copies. */
  remove(dataset: string, fileName: string): void {
    const path = this.pathOf(dataset, fileName)
    if (this.held.includes(path)) return
    rmSync(path, { force: true })
    rmSync(join(this.copiesDirectory, dataset, fileName), { recursive: true, force: true })
  }

  private async write(path: string, chunks: Chunks): Promise<ReceivedFile> {
    const hash = createHash('sha1')
    let [size, flushed] = [0, 0]
    const handle = await open(path, 'w')
    try {
      for await (const chunk of chunks) {
        size += chunk.length
        hash.update(chunk)
        await this.inTurn(() => handle.appendFile(chunk))
        if (size - flushed < FLUSH_BYTES) continue
        await this.inTurn(() => handle.datasync())
        flushed = size
      }
      await this.inTurn(() => handle.sync())
    } finally {
      await handle.close()
    }
    return { path, size, sha1hash: hash.digest('hex') }
  }
}

/** Flushes a file or folder to the disk. */
export async function flush(path: string): Promise<void> {
  const handle = await open(path, 'r')
  try {
    await handle.sync()
  } finally {
    await handle.close()
  }
}
