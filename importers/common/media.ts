import { createHash } from 'node:crypto'
import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import mime from 'mime'
import pLimit from 'p-limit'
import { describeError } from '@/platform/errors'
import { describeBytes, limits, type AssetKind } from '@/lake'
import { isDiskFull } from '@/platform/sqlite-errors'
import { decodePath } from '@/model/urls/routes'
import type { Dataset } from '@/server/store/datasets/dataset'
import { fileErrorReason } from '@/platform/files/file-errors'
import { Downloader } from './download'
import type { Site } from './existing-documents'
import type { FileLocation, SourceOptions } from './entry'

/** `problem` is whole sentences that do not name the file, so that files can share a line. */
export type Outcome = { name: string } & ({ assetId: string } | { problem: string })

/** Stores each picture or file of an import once. */
export class Media {
  /** The assets that the site did not have. */
  readonly added = new Set<string>()
  private readonly outcomes = new Map<string, Promise<Outcome>>()
  private readonly downloader: Downloader
  private readonly queue = pLimit(4)

  constructor(
    private readonly dataset: Dataset,
    private readonly site: Site,
    private readonly options: SourceOptions,
    private readonly hosts?: string[],
  ) {
    this.downloader = new Downloader(hosts)
  }

  store(location: FileLocation, kind: AssetKind): Promise<Outcome> {
    const key = `${kind} ${identityOf(location)}`
    if (!this.outcomes.has(key)) {
      this.outcomes.set(
        key,
        this.queue(() => this.attempt(location, kind)),
      )
    }
    return this.outcomes.get(key)!
  }

  private async attempt(location: FileLocation, kind: AssetKind): Promise<Outcome> {
    const name = 'url' in location ? location.url : fileNameAt(location)
    const earlier = 'url' in location && this.site.fileFrom(location.oldAddresses?.[0])
    if (earlier && earlier.startsWith(kind)) return { name, assetId: earlier }
    try {
      const originalFilename = fileNameAt(location)
      const assetId = await this.dataset.addAsset(kind, await this.read(location), {
        originalFilename,
        ...(kind === 'file' && { mimeType: mime.getType(originalFilename) ?? undefined }),
      })
      if (!this.site.byId(assetId)) this.added.add(assetId)
      return { name, assetId }
    } catch (error) {
      // This error is not about the file, and every later file would fail too.
      if (isDiskFull(error)) throw error
      return { name, problem: fileErrorReason(error).replace(/\.?$/, '.') }
    }
  }

  private async read(location: FileLocation): Promise<Buffer> {
    if ('bytes' in location) return location.bytes
    if ('url' in location) return this.download(location.url)
    if ((await stat(location.file)).size <= limits.uploadBytes) return readFile(location.file)
    throw new Error(`A file may be at most ${describeBytes(limits.uploadBytes)}.`)
  }

  private async download(address: string): Promise<Buffer> {
    const { download, dryRun, uploads } = this.options
    const url = new URL(address, address.startsWith('//') ? 'https://any' : undefined)
    if (!this.downloader.mayAsk(url)) {
      throw new Error('Files of other sites are not fetched. Add them in the Studio.')
    }
    if (download && dryRun) throw new Error('A dry run downloads nothing. The import will try.')
    if (download) {
      return this.downloader.fetch(url).catch((error) => {
        throw new Error(
          `The download failed: ${describeError(error)}. Try again, or use the Studio.`,
        )
      })
    }
    if (uploads) throw new Error(`Not found in ${uploads}. Put them there, or add --download.`)
    throw new Error(`Import again with ${this.hosts ? '--uploads DIR or ' : ''}--download.`)
  }
}

/** The same for two locations of one file. */
export function identityOf(location: FileLocation): string {
  if ('bytes' in location) return createHash('sha256').update(location.bytes).digest('hex')
  return 'url' in location ? location.url : location.file
}

export function fileNameAt(location: FileLocation): string {
  if ('url' in location) return basename(decodePath(location.url.replace(/[?#].*/, '')))
  return 'bytes' in location ? location.name : basename(location.file)
}

/** A picture is stored as one even where a link leads to it, so that its EXIF data stays private. */
export function kindAt(location: FileLocation): AssetKind {
  return /\.(jpe?g|png|gif|webp|avif|tiff?|svg)$/i.test(fileNameAt(location)) ? 'image' : 'file'
}
