import type { Command } from 'commander'
import type { ActivityEntry, Lake } from '@/lake'
import { embeddedSettings, requireStore, withLake } from '@/server/store/open-lake'
import { printList } from '../print-list'

export function addActivity(program: Command): void {
  program
    .command('activity')
    .description('Prints the activity log, oldest first, with times in UTC.')
    .option('--json', 'Print a JSON array.')
    .action(async ({ json }: { json?: boolean }) => {
      requireStore(embeddedSettings())
      if (json) return console.log(JSON.stringify(await withLake(entriesOf), null, 2))
      await printList('entries', (lake) =>
        entriesOf(lake).map(({ at, actor, address, summary }) => [
          `${at.slice(0, 19)}Z`,
          address ?? '-',
          `${actor}: ${summary}`,
        ]),
      )
    })
}

const entriesOf = (lake: Lake): ActivityEntry[] => lake.activity.list().reverse()
