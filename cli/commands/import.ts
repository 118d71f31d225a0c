import { InvalidArgumentError, type Command } from 'commander'
import { describeError } from '@/platform/errors'
import { SHORTCODE_KINDS, type Shortcodes } from '@/convert/holds'
import { PartlyCommitted } from '@/server/store/datasets/hosted-dataset'
import type { Options } from '@/importers/choose-importer'

export function addImport(program: Command): void {
  program
    .command('import <FILE>')
    .description(
      'Reads a WordPress export (.xml), a Word file (.docx), or a Markdown file or folder as drafts; or a Sanity export or an .ndjson file.',
    )
    .option('--replace', 'Overwrite documents with the same id, or drafts with the same path.')
    .option('--prune', 'Replace, and delete all content that FILE lacks. For Sanity’s formats.')
    .option('--dry-run', 'Print the report, and write nothing.')
    .option('--publish', 'Publish the public posts that were understood whole.')
    .option(
      '--shortcode <NAME=KIND>',
      'Say that one of the site’s own shortcodes or blocks is text, code or a picture. Repeatable.',
      addShortcodes,
    )
    .option(
      '--ignore <NAME>',
      'Say that a field or setting named in the report hid nothing from visitors. Repeatable.',
      (typed, earlier: string[] = []) => [...earlier, ...listed(typed)],
    )
    .option('--uploads <DIR>', 'The folder of pictures and files, such as wp-content/uploads.')
    .option('--download', 'Fetch pictures and files; for WordPress, from its own site only.')
    .action(async (path: string, options: Options) => {
      // The readers are large, and no other command should load them.
      const { importPath } = await import('@/importers/choose-importer')
      await importPath(path, options).then(console.log, (error) => {
        if (error instanceof PartlyCommitted) throw error
        throw new Error(`${describeError(error)}\nNothing was imported.`)
      })
    })
}

const listed = (typed: string): string[] => typed.split(',').flatMap((each) => each.trim() || [])

function addShortcodes(typed: string, earlier: Shortcodes | undefined): Shortcodes {
  const shortcodes = new Map(earlier)
  for (const pair of listed(typed.toLowerCase())) {
    const [, name, said] = /^\[?([^\s=[\]]+)\]?\s*=\s*(\w+)$/.exec(pair) ?? []
    const kind = SHORTCODE_KINDS.find((each) => each === said)
    if (!name || !kind)
      throw new InvalidArgumentError('Write NAME=text, NAME=code or NAME=picture.')
    shortcodes.set(name, kind)
  }
  return shortcodes
}
