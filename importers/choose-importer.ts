// Chooses the reader for a file or folder.
import { statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { MARKDOWN_ENDING } from '@/convert/markdown/file-name'
import { inScratchFolder } from '@/platform/files/scratch-folder'
import { kindOf, unpackTarball } from '@/platform/files/tarball'
import type { Content } from './sanity/content'
import type { ImportOptions } from './sanity/import-content'
import { importDocuments } from './sanity/import-documents'
import { readDocuments, withKeys } from './sanity/read-documents'
import { findDataFile, readExport } from './sanity/read-export'
import { importSource } from './common/import-source'
import type { ReadSource, SourceOptions } from './common/entry'
import { readWordFile } from './word/read-word'
import { readMarkdownSource } from './markdown/read-markdown'
import { readWordPress } from './wordpress/read-wordpress'

export type Options = ImportOptions & SourceOptions

/** Returns the report. */
export async function importPath(path: string, options: Options): Promise<string> {
  const { prune, publish, uploads, download, shortcode: shortcodes, ignore } = options
  const asDocuments = (content: Content): Promise<string> => {
    if (shortcodes || ignore)
      throw new Error('--shortcode and --ignore are not for Sanity’s formats.')
    if (!publish && !uploads && !download) return importDocuments(content, options)
    throw new Error('--publish, --uploads and --download are not for Sanity’s formats.')
  }
  const asSource = (read: ReadSource): Promise<string> => {
    if (prune) throw new Error('--prune is not for Markdown, Word or WordPress.')
    if (uploads !== undefined && !statSync(uploads, { throwIfNoEntry: false })?.isDirectory()) {
      throw new Error(`--uploads takes a folder, and ${uploads} is none.`)
    }
    return importSource(read, options)
  }

  const kind = await kindOf(path)
  if (kind === 'gzip' || kind === 'tar') {
    return inScratchFolder(tmpdir(), async (folder) => {
      await unpackTarball(path, folder)
      const dataFile = findDataFile(folder)
      if (dataFile) return asDocuments(readExport(dataFile))
      throw new Error(`${path} has no .ndjson file, so it is no export. For a backup, use restore.`)
    })
  }
  const dataFile = kind === 'folder' && findDataFile(path)
  if (dataFile) return asDocuments(readExport(dataFile))
  if (kind !== 'folder') {
    if (/\.(ndjson|jsonl?)$/i.test(path)) return asDocuments(withKeys(readDocuments(path)))
    if (/\.(xml|wxr)(\.txt)?$/i.test(path)) {
      return asSource(({ timeZone }) => readWordPress(path, { timeZone, uploads, shortcodes }))
    }
    if (/\.docx?$/i.test(path)) return asSource(() => readWordFile(path))
    if (/\.zip$/i.test(path)) throw new Error(`Unzip ${path} first, and import what it holds.`)
  }
  if (kind === 'folder' || MARKDOWN_ENDING.test(path)) {
    return asSource(({ timeZone }) => readMarkdownSource(path, { timeZone, uploads, shortcodes }))
  }
  throw new Error(
    `${path} is not a .tar.gz archive, nor an .ndjson, WordPress (.xml), Word (.docx) or Markdown (.md) file.`,
  )
}
