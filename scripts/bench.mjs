// `npm run bench -- publish memory` runs only the named parts.
import { ensureSystemPackages } from './browsers.mjs'
import { prepare } from './prepare.mjs'
import { root, run } from './run.mjs'

await prepare('packages', 'tools', 'server', 'site')
await ensureSystemPackages({ wrk: 'wrk', procps: 'ps' })

const outfile = `${root}dist/bench/run.mjs`
await run('esbuild', [
  'bench/run.ts',
  '--bundle',
  '--packages=external',
  '--platform=node',
  '--format=esm',
  '--log-level=error',
  `--outfile=${outfile}`,
])
await import(new URL('../dist/bench/run.mjs', import.meta.url).href)
