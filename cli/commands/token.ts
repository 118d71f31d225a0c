import type { Command } from 'commander'
import { COMMAND, parseRole } from '@/lake'
import { writeToExistingLake, writeToLake } from '@/server/store/open-lake'
import { printList } from '../print-list'
import { ROLE_FLAG } from './user'

export function addToken(program: Command): void {
  const token = program.command('token').helpCommand(false)
  token
    .command('create <NAME>')
    .description('Makes an API token and prints it. It cannot be shown again.')
    .requiredOption(...ROLE_FLAG)
    .action(async (name: string, flags: { role: string }) => {
      const role = parseRole(flags.role)
      const secret = await writeToLake(({ tokens, activity }) => {
        activity.record(COMMAND, 'token.made', `Made the token “${name.trim()}” as ${role}`)
        return tokens.create(name, role)
      })
      console.log(secret)
    })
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
      await writeToExistingLake(({ tokens, activity }) => {
        tokens.revoke(name)
        activity.record(COMMAND, 'token.revoked', `Revoked the token “${name.trim()}”`)
      })
      console.log(`Revoked ${name.trim()}.`)
    })
}
