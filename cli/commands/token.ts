import type { Command } from 'commander'
import { parseRole } from '@/lake'
import { writeToExistingLake, writeToLake } from '@/operations/embedded'
import { printList } from './print-list'
import { ROLE_FLAG } from './user'

export function addToken(program: Command): void {
  const token = program.command('token').helpCommand(false)
  token
    .command('create <NAME>')
    .description('Makes an API token and prints it. It cannot be shown again.')
    .requiredOption(...ROLE_FLAG)
    .action(async (name: string, { role }: { role: string }) =>
      console.log(await writeToLake((lake) => lake.tokens.create(name, parseRole(role)))),
    )
  token
    .command('list')
    .description('Lists the API tokens.')
    .action(() =>
      printList('tokens', (lake) =>
        lake.tokens.list().map(({ name, role, createdAt }) => [name, role, createdAt]),
      ),
    )
  token
    .command('revoke <NAME>')
    .description('Ends an API token, and the listeners that use it.')
    .action(async (name: string) => {
      await writeToExistingLake((lake) => lake.tokens.revoke(name))
      console.log(`Revoked ${name.trim()}.`)
    })
}
