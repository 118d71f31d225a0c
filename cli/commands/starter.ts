import type { Command } from 'commander'
import { counted } from '@/model/counted'
import { withExistingDataset } from '@/server/store/datasets/with-dataset'
import {
  ALWAYS_KEPT,
  removalOf,
  starterGroups,
  starterItems,
  starterQuery,
  type StarterItem,
  type StarterQueryResult,
} from '@/seed/removal'

export function addStarter(program: Command): void {
  program
    .command('starter')
    .description('Manages the starter content.')
    .command('remove')
    .description('Lists and removes the starter content that nobody has edited.')
    .option('--dry-run', 'Only list it.')
    .action(remove)
}

function remove({ dryRun }: { dryRun?: boolean }): Promise<void> {
  return withExistingDataset(async (dataset) => {
    const items = starterItems(await dataset.fetch<StarterQueryResult>(starterQuery, 'raw'))
    print(items)
    const count = items.filter(({ kept }) => !kept).length
    if (count === 0) return console.log('There is no unedited starter content to remove.')
    if (!dryRun) await dataset.mutate(removalOf(items))
    console.log(`${dryRun ? 'Would remove' : 'Removed'} ${counted(count, 'item')}. ${ALWAYS_KEPT}`)
  })
}

function print(items: StarterItem[]): void {
  for (const [name, heading] of Object.entries(starterGroups)) {
    const lines = items
      .filter(({ group }) => group === name)
      .map(({ title, kept }) => (kept ? `  keep    ${title} (${kept})` : `  remove  ${title}`))
    if (lines.length > 0) console.log([heading, ...lines].join('\n'))
  }
}
