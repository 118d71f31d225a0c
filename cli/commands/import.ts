import type { Command } from 'commander'
import { describeError } from '@/config/log'
import { PartlyCommitted } from '@/operations/datasets/hosted-dataset'
import type { Options } from '../import/import-path'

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
    .action(async (path: string, options: Options) => {
      // The readers are large, and no other command should load them.
      const { importPath } = await import('../import/import-path')
      await importPath(path, options).then(console.log, (error) => {
        if (error instanceof PartlyCommitted) throw error
        throw new Error(`${describeError(error)}\nNothing was imported.`)
      })
    })
}
