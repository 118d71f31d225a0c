import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'
import { freePort } from './site'

const NEXT = resolve('node_modules/next/dist/bin/next')
const quiet = { ...process.env, NODE_ENV: 'production' as const, NEXT_TELEMETRY_DISABLED: '1' }

/** A built Next app under `next start`, with nothing of our server around it. */
export async function startPlainNext(folder: string, env: Record<string, string> = {}) {
  const port = await freePort()
  const server = spawn(
    process.execPath,
    [NEXT, 'start', folder, '-H', 'localhost', '-p', String(port)],
    {
      env: { ...quiet, ...env },
      stdio: 'ignore',
    },
  )
  const url = `http://localhost:${port}`
  while (
    !(await fetch(url).then(
      ({ ok }) => ok,
      () => false,
    ))
  ) {
    if (server.exitCode !== null) throw new Error(`next start failed in ${folder}.`)
    await sleep(100)
  }
  return {
    url,
    async stop() {
      server.kill('SIGKILL')
      await once(server, 'exit')
    },
  }
}

/** The baseline for our pages: the same Next, with a page of one heading. */
export async function startEmptyNext() {
  // Inside the project, where it finds the project's Next.
  const folder = resolve('dist/empty-next')
  const files = {
    'next.config.mjs': `export default { turbopack: { root: ${JSON.stringify(resolve())} }, agentRules: false }`,
    'app/layout.js':
      'export default function Layout({ children }) { return <html lang="en"><body>{children}</body></html> }',
    'app/page.js': 'export default function Page() { return <h1>Empty</h1> }',
  }
  mkdirSync(join(folder, 'app'), { recursive: true })
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  await promisify(execFile)(process.execPath, [NEXT, 'build'], { cwd: folder, env: quiet })
  return startPlainNext(folder)
}
