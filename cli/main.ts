import { describeError } from '@/config/log'
import { runCommand, type Command } from './command'
import { backupCommands } from './commands/backup'
import { contentCommands } from './commands/content'
import { doctor } from './commands/doctor'
import { leadCommands } from './commands/leads'
import { start } from './commands/start'
import { tokenCommands } from './commands/token'
import { userCommands } from './commands/user'

const commands: Command[] = [
  start,
  ...userCommands,
  ...tokenCommands,
  ...contentCommands,
  ...leadCommands,
  ...backupCommands,
  doctor,
]

try {
  await runCommand(commands, process.argv.slice(2))
} catch (error) {
  process.stderr.write(`${describeError(error)}\n`)
  process.exit(1)
}
