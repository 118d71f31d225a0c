import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'

/** The folder of a program from conda-forge that only the release run needs. */
export async function condaFolder(program: string, condaPackage: string) {
  const prefix = join(tmpdir(), `consultancy-site-${condaPackage.replace('=', '-')}`)
  if (!existsSync(join(prefix, 'bin', program))) {
    const install = ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', condaPackage]
    await promisify(execFile)('micromamba', install).catch((cause) => {
      throw new Error(`micromamba could not install ${condaPackage}.`, { cause })
    })
  }
  return join(prefix, 'bin')
}
