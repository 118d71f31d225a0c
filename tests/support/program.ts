import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { findProgram } from '../../scripts/programs.mjs'

export function program(name: string) {
  const path = findProgram(name)
  if (!path) throw new Error(`${name} is not installed. Run: npm test -- browsers`)
  return path
}

/** Runs a server in a folder of its own, which is also its home, until `stop` is called. */
export async function startProgram(
  name: string,
  prepare: (folder: string) => { args: string[]; env?: Record<string, string> },
  isReady: (folder: string) => Promise<boolean>,
) {
  const folder = mkdtempSync(join(tmpdir(), `${name}-`))
  const { args, env } = prepare(folder)
  const child = spawn(program(name), args, { cwd: folder, env: { HOME: folder, ...env } })
  const server = {
    folder,
    output: '',
    async stop() {
      process.off('exit', kill)
      if (kill()) await once(child, 'exit')
      rmSync(folder, { recursive: true, force: true })
    },
  }
  const kill = () => child.kill('SIGKILL')
  process.on('exit', kill)
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => (server.output += text))
  while (!(await isReady(folder).catch(() => false))) {
    if (child.exitCode !== null) throw new Error(`${name} did not start:\n${server.output}`)
    await sleep(100)
  }
  return server
}
