import { statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import type { Command } from 'commander'
import { describeError } from '@/config/log'
import { MARKDOWN_ENDING } from '@/convert/markdown/file-name'
import { PartlyCommitted } from '@/operations/datasets/hosted-dataset'
import { inScratchFolder } from '@/operations/scratch-folder'
import { kindOf, unpackTarball } from '@/operations/tarball'
import type { Content } from '../archive/content'
import type { ImportOptions } from '../archive/import-content'
import { importDocuments } from '../archive/import-documents'
import { readDocuments, withKeys } from '../archive/read-documents'
import { findDataFile, readExport } from '../archive/read-export'
import { importSource } from '../import/import-source'
import type { ReadSource, SourceOptions } from '../import/source'
import { readWordFile } from '../word/read-word'
import { readMarkdownSource } from '../markdown/read-markdown'
import { readWordPress } from '../wordpress/read-wordpress'

type Options = ImportOptions & SourceOptions

export function addImport(program: Command): void {
  program
    .command('import <FILE>')
    .description(
      'Reads a WordPress export (.xml), a Word file (.docx), or a Markdown file or folder as drafts; or a Sanity export or an .ndjson file.',
    )
    .option('--replace', 'Overwrite documents with the same id, or drafts with the same path.')
    .option('--prune', 'Replace, and delete all content that FILE lacks. For Sanity’s formats.')
    .option('--dry-run', 'Print the report, and write nothing.')
    .option('--publish', 'Publish what WordPress or the Markdown had as public.')
    .option('--uploads <DIR>', 'The folder of pictures and files, such as wp-content/uploads.')
    .option('--download', 'Fetch pictures and files; for WordPress, from its own site only.')
    .action((path: string, options: Options) =>
      importPath(path, options).then(console.log, (error) => {
        if (error instanceof PartlyCommitted) throw error
        throw new Error(`${describeError(error)}\nNothing was imported.`)
      }),
    )
}

/** Returns the report. */
async function importPath(path: string, options: Options): Promise<string> {
  const { prune, publish, uploads, download } = options
  const asDocuments = (content: Content): Promise<string> => {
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
      return asSource(({ timeZone }) => readWordPress(path, { timeZone, uploads }))
    }
    if (/\.docx?$/i.test(path)) return asSource(() => readWordFile(path))
    if (/\.zip$/i.test(path)) throw new Error(`Unzip ${path} first, and import what it holds.`)
  }
  if (kind === 'folder' || MARKDOWN_ENDING.test(path)) {
    return asSource(({ timeZone }) => readMarkdownSource(path, { timeZone, uploads }))
  }
  throw new Error(
    `${path} is not a .tar.gz archive, nor an .ndjson, WordPress (.xml), Word (.docx) or Markdown (.md) file.`,
  )
}
