import { text } from 'node:stream/consumers'
import type { Command } from 'commander'
import { hashPassword, LINK_DAYS, parseRole, roles, type Lake } from '@/lake'
import { writeToExistingLake, writeToLake } from '@/operations/embedded'
import { printList } from './print-list'

export const ROLE_FLAG = ['--role <ROLE>', `One of: ${roles.join(', ')}.`] as const

export function addUser(program: Command): void {
  const user = program.command('user').helpCommand(false)
  user
    .command('add <EMAIL>')
    .description('Adds a staff account. Without a password it prints a one-time link.')
    .requiredOption(...ROLE_FLAG)
    .option('--name <NAME>', 'The name that colleagues see.')
    .option('--password-stdin', 'Read the password from standard input.')
    .action(createAccount)
  user
    .command('list')
    .description('Lists the staff accounts.')
    .action(() => printList('accounts', accountRows))
  user
    .command('reset <EMAIL>')
    .description('Ends the password and sign-ins of an account, and prints a one-time link.')
    .action(async (email: string) =>
      console.log(await writeToExistingLake((lake) => newLink(lake, email))),
    )
  user
    .command('remove <EMAIL>')
    .description('Removes an account and signs it out. What the person wrote stays.')
    .action(async (email: string) => {
      const removed = await writeToExistingLake((lake) => lake.users.remove(email))
      console.log(`Removed ${removed.email}.`)
    })
}

async function createAccount(
  email: string,
  flags: { role: string; name?: string; passwordStdin?: boolean },
): Promise<void> {
  const role = parseRole(flags.role)
  const passwordHash = flags.passwordStdin
    ? await hashPassword((await text(process.stdin)).replace(/[\r\n]+$/, ''))
    : undefined
  const report = await writeToLake((lake) => {
    const user = lake.users.add({ email, role, name: flags.name, passwordHash })
    const added = `Added ${user.email} as ${role}.`
    return passwordHash ? added : `${added}\n${newLink(lake, email)}`
  })
  console.log(report)
}

function accountRows(lake: Lake): string[][] {
  return lake.users
    .list()
    .map((user) => [user.email, user.role, user.name, user.passwordHash ? '' : '(no password yet)'])
}

function newLink(lake: Lake, email: string): string {
  const user = lake.users.require(email)
  const link = lake.links.forUser(user)
  return `${user.email} can choose a password here, once, within ${LINK_DAYS} days:\n${link}`
}
