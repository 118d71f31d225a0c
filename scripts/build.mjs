import { prepare } from './prepare.mjs'

await prepare('packages', 'server', 'site')
