import { writeFile } from 'node:fs/promises'
import { settings } from '@/config/runtime'
import { answerColumns } from '@/calculator/stored-estimate'
import { fetchAllLeads, leadsAsCsv } from '@/model/lead-csv'
import { counted } from '@/operations/counted'
import type { Command } from '../command'
import { withExistingDataset } from '@/operations/datasets/with-dataset'
import { fileErrorReason } from '@/operations/file-errors'

export const leadCommands: Command[] = [
  {
    name: 'leads export',
    operand: 'FILE.csv',
    summary: 'Writes every lead, newest first, as a spreadsheet.',
    async run({ operand: file }) {
      const { leadsDataset, siteUrl } = settings()
      const leads = await withExistingDataset(
        (dataset) => fetchAllLeads((query, params) => dataset.fetch(query, 'raw', params)),
        leadsDataset,
      )
      // It holds personal data, so other users of the machine may not read it.
      await writeFile(file, leadsAsCsv(leads, siteUrl, answerColumns), { mode: 0o600 }).catch(
        (error) => {
          throw new Error(`Cannot write ${file}: ${fileErrorReason(error)}.`)
        },
      )
      console.log(`Wrote ${counted(leads.length, 'lead')} to ${file}.`)
    },
  },
]
