import type { Command } from 'commander'
import { COMMAND } from '@/lake'
import { withExistingDataset } from '@/operations/datasets/with-dataset'
import { NOT_LOGGED } from '@/operations/embedded'
import { describeCounts } from '../archive/content'
import { writeExport } from '../archive/write-export'

export function addExport(program: Command): void {
  program
    .command('export <FILE.tar.gz>')
    .description('Writes the content, with drafts and assets, in Sanity’s export format. No leads.')
    .action(async (file: string) => {
      const written = await withExistingDataset(async (dataset, lake) => {
        const counts = await writeExport(dataset, file)
        if (lake && !(await lake.noteExport(COMMAND, dataset.name))) console.error(NOT_LOGGED)
        return counts
      })
      console.log(`Exported ${describeCounts(written)} to ${file}.`)
    })
}
