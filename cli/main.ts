import { describeError } from '@/platform/errors'
import { addActivity } from './commands/activity'
import { addBackup } from './commands/backup'
import { addDoctor } from './commands/doctor'
import { addExport } from './commands/export'
import { addImport } from './commands/import'
import { addLeads } from './commands/leads'
import { addRestore } from './commands/restore'
import { addStart } from './commands/start'
import { addStarter } from './commands/starter'
import { addToken } from './commands/token'
import { addUser } from './commands/user'
import { createProgram, normalizeHelp } from './program'

// Sanity's client calls `url.parse`. Node 24 excuses that in node_modules, but not in our bundle,
// and the owner can do nothing about the warning.
process.noDeprecation = true

// What the site and its commands write holds leads and drafts, even in a folder that is open to others.
process.umask(0o077)

const program = createProgram()
addStart(program)
addUser(program)
addToken(program)
addActivity(program)
addExport(program)
addImport(program)
addStarter(program)
addLeads(program)
addBackup(program)
addRestore(program)
addDoctor(program)

try {
  await program.parseAsync(normalizeHelp(process.argv.slice(2)), { from: 'user' })
} catch (error) {
  process.stderr.write(`${describeError(error)}\n`)
  process.exit(1)
}
