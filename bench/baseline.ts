import { execFile } from 'node:child_process'
import { existsSync, mkdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'

/** The release that some targets are a ratio to. */
export const BASELINE = 'a47d9c9'

/** Builds that commit from the git history, once, and gives the path of its command line. */
export async function baselineProgram(): Promise<string> {
  const run = promisify(execFile)
  const folder = join(tmpdir(), `consultancy-site-${BASELINE}`)
  if (!existsSync(join(folder, '.next/.built'))) {
    const archive = join(folder, 'source.tar')
    mkdirSync(folder, { recursive: true })
    await run('git', ['archive', '--output', archive, BASELINE])
    await run('tar', ['-xf', archive], { cwd: folder })
    await run('npm', ['run', 'build'], { cwd: folder })
  }
  return join(folder, 'dist/cli.mjs')
}
