import type { Command } from 'commander'
import { withExistingDataset } from '@/server/store/datasets/with-dataset'
import { noteExport } from '@/server/store/open-lake'
import { describeCounts } from '@/importers/sanity/content'
import { writeExport } from '@/importers/sanity/write-export'

export function addExport(program: Command): void {
  program
    .command('export <FILE.tar.gz>')
    .description('Writes the content, with drafts and assets, in Sanity’s export format. No leads.')
    .action(async (file: string) => {
      const written = await withExistingDataset(async (dataset, lake) => {
        const counts = await writeExport(dataset, file)
        await noteExport(lake, dataset.name)
        return counts
      })
      console.log(`Exported ${describeCounts(written)} to ${file}.`)
    })
}
