import { writeFile } from 'node:fs/promises'
import type { Command } from 'commander'
import { answerColumns } from '@/calculator/stored-estimate'
import { settings } from '@/config/runtime'
import { fetchAllLeads, leadsAsCsv } from '@/model/leads/csv'
import { counted } from '@/model/counted'
import { withExistingDataset } from '@/server/store/datasets/with-dataset'
import { noteExport } from '@/server/store/open-lake'
import { fileErrorReason } from '@/platform/files/file-errors'

export function addLeads(program: Command): void {
  program
    .command('leads')
    .helpCommand(false)
    .command('export <FILE.csv>')
    .description('Writes every lead, newest first, as a spreadsheet.')
    .action(async (file: string) => {
      const { leadsDataset, siteUrl } = settings()
      const leads = await withExistingDataset(async (dataset, lake) => {
        const all = await fetchAllLeads((query, params) => dataset.fetch(query, 'raw', params))
        await noteExport(lake, leadsDataset)
        return all
      }, leadsDataset)
      const csv = leadsAsCsv(leads, siteUrl, answerColumns)
      // The file holds personal data, so other users of the machine may not read it.
      await writeFile(file, csv, { mode: 0o600 }).catch((error) => {
        throw new Error(`Cannot write ${file}: ${fileErrorReason(error)}.`)
      })
      console.log(`Wrote ${counted(leads.length, 'lead')} to ${file}.`)
    })
}
