import { tmpdir } from 'node:os'
import { dirname } from 'node:path'
import type { Command } from 'commander'
import { describeError } from '@/config/log'
import { counted } from '@/model/counted'
import { PartlyCommitted } from '@/operations/datasets/hosted-dataset'
import { withDataset } from '@/operations/datasets/with-dataset'
import { inScratchFolder } from '@/operations/scratch-folder'
import { kindOf, unpackTarball } from '@/operations/tarball'
import { describeCounts, type Content } from '../archive/content'
import { importContent, type ImportOptions } from '../archive/import-content'
import { readDocuments, withKeys } from '../archive/read-documents'
import { findDataFile, readExport } from '../archive/read-export'
import { findMarkdownFiles } from '../markdown/find-files'
import { importDrafts } from '../markdown/import-drafts'
import { seedIfNew } from '../seed'

export function addImport(program: Command): void {
  program
    .command('import <FILE>')
    .description(
      'Reads a Sanity export or an .ndjson file, or a Markdown file or folder as drafts.',
    )
    .option('--replace', 'Overwrite documents with the same id, or drafts with the same path.')
    .option('--prune', 'Replace, and delete all content that FILE lacks. Not for Markdown.')
    .action((path: string, options: ImportOptions) =>
      importPath(path, options).catch((error) => {
        if (error instanceof PartlyCommitted) throw error
        throw new Error(`${describeError(error)}\nNothing was imported.`)
      }),
    )
}

async function importPath(path: string, options: ImportOptions): Promise<void> {
  const kind = await kindOf(path)
  if (kind === 'gzip' || kind === 'tar') {
    return inScratchFolder(tmpdir(), async (folder) => {
      await unpackTarball(path, folder)
      const dataFile = findDataFile(folder)
      if (dataFile) return importDocuments(readExport(dataFile), options)
      throw new Error(`${path} has no .ndjson file, so it is no export. For a backup, use restore.`)
    })
  }
  const dataFile = kind === 'folder' && findDataFile(path)
  if (dataFile) return importDocuments(readExport(dataFile), options)
  if (kind !== 'folder' && /\.(ndjson|jsonl?)$/i.test(path)) {
    return importDocuments(withKeys(readDocuments(path)), options)
  }
  const paths = findMarkdownFiles(path)
  const root = kind === 'folder' ? path : dirname(path)
  if (paths.length > 0) return importMarkdown(root, paths, options)
  throw new Error(
    kind === 'folder'
      ? `There is no Markdown (.md) or .ndjson file in ${path}.`
      : `${path} is not a .tar.gz archive, an .ndjson file or a Markdown (.md) file.`,
  )
}

async function importDocuments(content: Content, options: ImportOptions): Promise<void> {
  // A failed export can leave an empty file, which with --prune would delete everything.
  if (content.documents.length === 0) throw new Error('There is no document in the file.')
  const imported = await withDataset((dataset) => importContent(dataset, content, options))
  const others = counted(imported.others, 'other document')
  console.log(`Imported ${describeCounts(imported)}.`)
  if (imported.others > 0) console.log(options.prune ? `Deleted ${others}.` : `Kept ${others}.`)
}

async function importMarkdown(
  root: string,
  paths: string[],
  options: ImportOptions,
): Promise<void> {
  if (options.prune) throw new Error('--prune is not for Markdown.')
  const report = await withDataset(async (dataset, lake) => {
    // Load the starter content now, because `start` loads it only into an untouched dataset.
    if (lake) await seedIfNew(lake, dataset.name)
    return importDrafts(dataset, { root, paths, replace: options.replace })
  })
  console.log(report.join('\n'))
}
