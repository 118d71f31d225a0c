import { parseRole } from '@/lake'
import type { Command } from '../command'
import { withExistingLake, withLake } from '@/operations/embedded'
import { printList } from './print-list'
import { roleFlag } from './user'

export const tokenCommands: Command[] = [
  {
    name: 'token create',
    operand: 'NAME',
    summary: 'Makes an API token and prints it. It cannot be shown again.',
    flags: { role: roleFlag },
    run: ({ operand: name, values }) =>
      withLake((lake) => console.log(lake.tokens.create(name, parseRole(values.role ?? '')))),
  },
  {
    name: 'token list',
    summary: 'Lists the API tokens.',
    run: () =>
      printList('tokens', (lake) =>
        lake.tokens.list().map(({ name, role, createdAt }) => [name, role, createdAt]),
      ),
  },
  {
    name: 'token revoke',
    operand: 'NAME',
    summary: 'Ends an API token, and the listeners that use it.',
    run: ({ operand: name }) =>
      withExistingLake((lake) => {
        lake.tokens.revoke(name)
        console.log(`Revoked ${name.trim()}.`)
      }),
  },
]
