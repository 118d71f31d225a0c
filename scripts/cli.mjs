// The command line in a clone: installs and builds what the command needs, then runs it.
import { prepare } from './prepare.mjs'

const [command, ...flags] = process.argv.slice(2)
await prepare('packages', 'server')
if (command === 'start' && flags.length === 0) await prepare('site')
await import(new URL('../dist/cli.mjs', import.meta.url).href)
