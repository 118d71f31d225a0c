import { text } from 'node:stream/consumers'
import { hashPassword, LINK_DAYS, parseRole, roles, type Lake } from '@/lake'
import type { Command } from '../command'
import { withExistingLake, withLake } from '@/operations/embedded'
import { printList } from './print-list'

export const roleFlag = { value: 'ROLE', required: true, help: `One of: ${roles.join(', ')}.` }

export const userCommands: Command[] = [
  {
    name: 'user add',
    operand: 'EMAIL',
    summary: 'Adds a staff account. Without a password it prints a one-time link.',
    flags: {
      role: roleFlag,
      name: { value: 'NAME', help: 'The name that colleagues see.' },
      'password-stdin': { help: 'Read the password from standard input.' },
    },
    async run({ operand: email, values, switches }) {
      const role = parseRole(values.role ?? '')
      const passwordHash = switches.has('password-stdin')
        ? await hashPassword((await text(process.stdin)).replace(/[\r\n]+$/, ''))
        : undefined
      await withLake((lake) => {
        const user = lake.users.add({ email, role, name: values.name, passwordHash })
        console.log(`Added ${user.email} as ${role}.`)
        if (!passwordHash) printLink(lake, email)
      })
    },
  },
  {
    name: 'user list',
    summary: 'Lists the staff accounts.',
    run: () =>
      printList('accounts', (lake) =>
        lake.users
          .list()
          .map(({ email, role, name, passwordHash }) => [
            email,
            role,
            name,
            passwordHash ? '' : '(no password yet)',
          ]),
      ),
  },
  {
    name: 'user reset',
    operand: 'EMAIL',
    summary: 'Ends the password and sign-ins of an account, and prints a one-time link.',
    run: ({ operand: email }) => withExistingLake((lake) => printLink(lake, email)),
  },
  {
    name: 'user remove',
    operand: 'EMAIL',
    summary: 'Removes an account and signs it out. What the person wrote stays.',
    run: ({ operand: email }) =>
      withExistingLake((lake) => console.log(`Removed ${lake.users.remove(email).email}.`)),
  },
]

function printLink(lake: Lake, email: string): void {
  const user = lake.users.require(email)
  const link = lake.links.forUser(user)
  console.log(`${user.email} can choose a password here, once, within ${LINK_DAYS} days:\n${link}`)
}
