import { text } from 'node:stream/consumers'
import type { Command } from 'commander'
import { settings } from '@/config/runtime'
import {
  COMMAND,
  hashPassword,
  LINK_DAYS,
  parseRole,
  removePerson,
  roles,
  weaknessOf,
  type Lake,
} from '@/lake'
import { counted } from '@/model/counted'
import { siteWords, withLake, writeToExistingLake, writeToLake } from '@/server/store/open-lake'
import { printList } from '../print-list'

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
    .description(
      'Ends the password, two-factor authentication and sessions of an account, and prints a one-time link.',
    )
    .action(async (email: string) =>
      console.log(await writeToExistingLake((lake) => resetAccount(lake, email))),
    )
  user
    .command('remove <EMAIL>')
    .description(
      'Removes an account, and ends its sessions and all share links. What the person wrote stays.',
    )
    .action(async (email: string) =>
      console.log(await writeToExistingLake((lake) => removeAccount(lake, email))),
    )
}

async function createAccount(
  email: string,
  flags: { role: string; name?: string; passwordStdin?: boolean },
): Promise<void> {
  const role = parseRole(flags.role)
  const password = flags.passwordStdin
    ? (await text(process.stdin)).replace(/[\r\n]+$/, '')
    : undefined
  const passwordHash = password === undefined ? undefined : await hashPassword(password)
  if (password) {
    const words = await withLake((lake) => siteWords(lake, settings()))
    const weakness = await weaknessOf(password, [...words, flags.name ?? '', email])
    if (weakness) throw new Error(weakness)
  }
  const report = await writeToLake((lake) => {
    const user = lake.users.add({ email, role, name: flags.name, passwordHash })
    const added = `Added ${user.email} as ${role}`
    lake.activity.record(COMMAND, 'people.added', added)
    return passwordHash ? `${added}.` : `${added}.\n${newLink(lake, email)}`
  })
  console.log(report)
}

function resetAccount(lake: Lake, email: string): string {
  const user = lake.users.require(email)
  const hadSecondStep = lake.factors.clear(user.id)
  const what = hadSecondStep ? 'password and two-factor authentication' : 'password'
  lake.activity.record(COMMAND, 'people.reset', `Reset the ${what} of ${user.email}`)
  const removal = hadSecondStep
    ? 'Their passkeys, authenticator app and recovery codes are removed.\n'
    : ''
  return removal + newLink(lake, email)
}

function removeAccount(lake: Lake, email: string): string {
  const { user, withoutLink, ended } = removePerson(lake, COMMAND, email)
  const shares = ended.filter(({ _type }) => _type === 'workflow.share').length
  return [
    `Removed ${user.email}.`,
    shares > 0 && `Ended ${counted(shares, 'share link')}, which they could have copied.`,
    ...withoutLink.map(
      (other) => `Ended the password link for ${other.email}. "user reset" makes a new one.`,
    ),
  ]
    .filter(Boolean)
    .join('\n')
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
