import { rmSync } from 'node:fs'
import { mkdir, open, readFile, rename, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { randomId } from '../random'

/** The uploaded bytes, in a folder for each dataset. A file is written before its document. */
export class AssetFiles {
  constructor(private readonly directory: string) {}

  pathOf(dataset: string, fileName: string): string {
    return join(this.directory, dataset, fileName)
  }

  read(dataset: string, fileName: string): Promise<Buffer> {
    return readFile(this.pathOf(dataset, fileName))
  }

  async write(dataset: string, fileName: string, bytes: Buffer): Promise<void> {
    const path = this.pathOf(dataset, fileName)
    const unfinished = `${path}.${randomId(8)}.part`
    await mkdir(dirname(path), { recursive: true })
    try {
      await flush(unfinished, bytes)
      await rename(unfinished, path)
      if (process.platform !== 'win32') await flush(dirname(path))
    } finally {
      await rm(unfinished, { force: true })
    }
  }

  remove(dataset: string, fileName: string): void {
    rmSync(this.pathOf(dataset, fileName), { force: true })
  }
}

/** Writes the bytes, if any are given, and flushes the file or folder to the disk. */
export async function flush(path: string, bytes?: Buffer): Promise<void> {
  const handle = await open(path, bytes ? 'w' : 'r')
  try {
    if (bytes) await handle.writeFile(bytes)
    await handle.sync()
  } finally {
    await handle.close()
  }
}
