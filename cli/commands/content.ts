import { tmpdir } from 'node:os'
import { dirname } from 'node:path'
import { describeError } from '@/config/log'
import { counted } from '@/operations/counted'
import { type Content } from '../archive/content'
import { importContent, type ImportOptions } from '../archive/import-content'
import { readDocuments, withKeys } from '../archive/read-documents'
import { findDataFile, readExport } from '../archive/read-export'
import { inScratchFolder } from '@/operations/scratch-folder'
import { kindOf, unpackTarball } from '@/operations/tarball'
import { writeExport } from '../archive/write-export'
import type { Command } from '../command'
import { PartlyCommitted } from '@/operations/datasets/hosted-dataset'
import { withDataset, withExistingDataset } from '@/operations/datasets/with-dataset'
import { findMarkdownFiles } from '../markdown/find-files'
import { importDrafts } from '../markdown/import-drafts'
import { seedIfNew } from '../seed'

export const contentCommands: Command[] = [
  {
    name: 'export',
    operand: 'FILE.tar.gz',
    summary: 'Writes the content, with drafts and assets, in Sanity’s export format. No leads.',
    async run({ operand: file }) {
      const written = await withExistingDataset((dataset) => writeExport(dataset, file))
      console.log(`Exported ${amounts(written)} to ${file}.`)
    },
  },
  {
    name: 'import',
    operand: 'FILE',
    summary: 'Reads a Sanity export or an .ndjson file, or a Markdown file or folder as drafts.',
    flags: {
      replace: { help: 'Overwrite documents with the same id, or drafts with the same path.' },
      prune: { help: 'Replace, and delete all content that FILE lacks. Not for Markdown.' },
    },
    async run({ operand: path, switches }) {
      try {
        await importPath(path, { replace: switches.has('replace'), prune: switches.has('prune') })
      } catch (error) {
        if (error instanceof PartlyCommitted) throw error
        throw new Error(`${describeError(error)}\nNothing was imported.`)
      }
    },
  },
]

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
  // As a failed export leaves it. With --prune it would delete everything.
  if (content.documents.length === 0) throw new Error('There is no document in the file.')
  const imported = await withDataset((dataset) => importContent(dataset, content, options))
  const others = counted(imported.others, 'other document')
  console.log(`Imported ${amounts(imported)}.`)
  if (imported.others > 0) console.log(options.prune ? `Deleted ${others}.` : `Kept ${others}.`)
}

async function importMarkdown(
  root: string,
  paths: string[],
  options: ImportOptions,
): Promise<void> {
  if (options.prune) throw new Error('--prune is not for Markdown.')
  const report = await withDataset(async (dataset, lake) => {
    // Articles alone make no site, and the first start would no longer add the rest.
    if (lake) await seedIfNew(lake, dataset.name)
    return importDrafts(dataset, { root, paths, replace: options.replace })
  })
  console.log(report.join('\n'))
}

function amounts({ documents, assets }: { documents: number; assets: number }): string {
  return `${counted(documents, 'document')} and ${counted(assets, 'asset')}`
}
