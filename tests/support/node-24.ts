import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'

/** The folder with Node 24's `node` and `npm`: NODE_24_BIN, or else conda-forge's build. */
export async function node24Folder() {
  if (process.env.NODE_24_BIN) return process.env.NODE_24_BIN
  const prefix = join(tmpdir(), 'consultancy-site-node-24')
  if (!existsSync(join(prefix, 'bin/node'))) {
    const install = ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'nodejs=24']
    await promisify(execFile)('micromamba', install).catch((cause) => {
      throw new Error('Install micromamba, or set NODE_24_BIN to Node 24’s folder.', { cause })
    })
  }
  return join(prefix, 'bin')
}
