// npm's "prepare" step. npm runs it before it packs this folder, for `npm pack` or for an install
// from git, and also after an `npm install` in a clone.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { markInstalled } from './prepare.mjs'
import { root } from './run.mjs'

const { npm_command: command = '', npm_package_resolved: packedFrom } = process.env
const isPacking = ['pack', 'publish'].includes(command) || packedFrom !== undefined

if (isPacking) {
  await import('./build.mjs')
} else if (existsSync(join(root, 'node_modules', 'esbuild'))) {
  markInstalled()
}
