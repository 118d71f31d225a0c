// Writes and unpacks the gzipped tar files of exports and backups.
import * as fs from 'node:fs'
import { rename } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { pipeline as chain } from 'node:stream'
import { text } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { create, Parser, type ReadEntry } from 'tar'
import { fileErrorReason } from './file-errors'
import { inScratchFolder } from './scratch-folder'

/** Packs what `fill` puts into a folder. The file appears whole or not at all. `tidiedFolder` is as for `inScratchFolder`. */
export async function writeTarball<T>(
  file: string,
  fill: (folder: string) => Promise<T>,
  tidiedFolder?: string,
): Promise<T> {
  try {
    if (fs.statSync(file, { throwIfNoEntry: false })?.size && (await kindOf(file)) !== 'gzip') {
      throw new Error('it exists and is not an archive, so it is left alone')
    }
    const write = async (scratch: string): Promise<T> => {
      const [folder, unfinished] = [join(scratch, 'entries'), join(scratch, 'archive')]
      fs.mkdirSync(folder)
      const result = await fill(folder)
      await pipeline(pack(folder), fs.createWriteStream(unfinished, { mode: 0o600, flush: true }))
      await rename(unfinished, file)
      return result
    }
    return await inScratchFolder(dirname(file), write, tidiedFolder)
  } catch (error) {
    throw new Error(`Cannot write ${file}: ${fileErrorReason(error)}`.replace(/\.?$/, '.'))
  }
}

/** A folder's content as a gzipped tar stream. Small reads keep its memory bounded. */
export function pack(cwd: string): AsyncIterable<Buffer> {
  const options = { cwd, gzip: true, portable: true, strict: true, maxReadSize: 256 * 1024 }
  return create(options, fs.readdirSync(cwd))
}

/** Looks at the first bytes, since browsers rename and even unzip what they download. */
export async function kindOf(path: string): Promise<'gzip' | 'tar' | 'age' | 'folder' | 'other'> {
  try {
    if (fs.statSync(path).isDirectory()) return 'folder'
    const start = await text(fs.createReadStream(path, { end: 511, encoding: 'latin1' }))
    if (start.startsWith('\x1f\x8b')) return 'gzip'
    if (start.startsWith('age-encryption.org/')) return 'age'
    return /^ustar(\0| {2}\0)/.test(start.slice(257)) ? 'tar' : 'other'
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${fileErrorReason(error)}.`)
  }
}

/** Whether a relative path, from an archive or a document, could lead out of its folder. */
export function leadsOutside(path: string): boolean {
  return /^([/\\]|[a-z]:)/i.test(path) || path.split(/[/\\]/).includes('..')
}

class Unsafe extends Error {}

export async function unpackTarball(file: string, folder: string): Promise<void> {
  const kind = await kindOf(file)
  if (kind !== 'gzip' && kind !== 'tar') throw new Error(`${file} is not a .tar.gz archive.`)
  await unpack(file, fs.createReadStream(file), folder, kind)
}

/** Reads the archive to its very end, so that one that is cut off or corrupt is always noticed. */
export async function unpack(
  file: string,
  source: AsyncIterable<Uint8Array>,
  folder: string,
  kind: 'gzip' | 'tar' = 'gzip',
): Promise<void> {
  let ended = false
  const parser = new Parser({ strict: true, onReadEntry: (entry) => unpackEntry(entry, folder) })
  parser.on('eof', () => (ended = true))
  // The parser works synchronously, so its errors and those of `unpackEntry` are thrown here.
  parser.on('error', (error) => {
    throw error
  })
  try {
    // The parser stays outside the pipeline, which would report its errors only as "aborted".
    const chunks = kind === 'gzip' ? chain(source, createGunzip(), () => {}) : source
    for await (const chunk of chunks) parser.write(chunk as Buffer)
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException
    if (error instanceof Unsafe) throw new Error(`${file} is refused: ${error.message}.`)
    if (code === 'Z_BUF_ERROR') throw cutOff(file)
    if (/^(Z|TAR)_/.test(code)) throw new Error(`${file} is corrupt: ${fileErrorReason(error)}.`)
    throw new Error(`Cannot unpack ${file}: ${fileErrorReason(error)}.`)
  }
  if (!ended) throw cutOff(file)
}

function cutOff(file: string): Error {
  return new Error(`${file} is cut off: it ends too early. Copy or download it again.`)
}

function unpackEntry(entry: ReadEntry, folder: string): void {
  const name = JSON.stringify(entry.path)
  if (leadsOutside(entry.path)) throw new Unsafe(`the path ${name} leads outside the archive`)
  if (entry.type === 'Directory') return void entry.resume()
  if (entry.type !== 'File') throw new Unsafe(`${name} is a link or a device, not a file`)
  const { bavail, bsize } = fs.statfsSync(folder)
  if (entry.size > bavail * bsize) throw new Unsafe(`${name} is larger than the free disk space`)

  const path = join(folder, entry.path)
  fs.mkdirSync(dirname(path), { recursive: true })
  fs.writeFileSync(path, '', { mode: 0o600 })
  entry.on('data', (chunk) => fs.appendFileSync(path, chunk))
}
