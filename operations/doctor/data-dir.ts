// Checks the embedded store's files without opening the lake.
import { statfsSync, statSync } from 'node:fs'
import { damagedAssetFiles, databaseProblem, holdsStore } from '@/lake'
import { counted } from '@/model/counted'
import type { Finding } from './finding'

/** Room for the image cache, and for the copy that a backup makes. */
const LOW_DISK_BYTES = 1024 ** 3

/** Why the store cannot be opened, if it cannot. */
export function unreadableStore(dataDir: string): Finding | undefined {
  if (!holdsStore(dataDir)) {
    return {
      problem: `There is no store in DATA_DIR (${dataDir})`,
      advice: 'Start the site once, or set DATA_DIR to the folder that it uses.',
      broken: true,
    }
  }
  const problem = databaseProblem(dataDir)
  const advice = 'Stop the server, and restore a backup or run the release that wrote it.'
  return problem ? { problem, advice, broken: true } : undefined
}

export async function checkDataDir(dataDir: string): Promise<Finding[]> {
  const findings: Finding[] = []
  const damaged = await damagedAssetFiles(dataDir)
  if (damaged.length > 0) {
    findings.push({
      problem: `${counted(damaged.length, 'uploaded file')} missing or damaged, such as ${damaged[0]}`,
      advice: 'Upload the same files again, or copy them out of a backup.',
      broken: true,
    })
  }
  if (process.platform !== 'win32' && statSync(dataDir).mode & 0o007) {
    findings.push({
      problem: 'Other users of this machine can read DATA_DIR, which holds the leads',
      advice: `Run: chmod 700 ${JSON.stringify(dataDir)}`,
    })
  }
  const { bavail, bsize } = statfsSync(dataDir)
  if (bavail * bsize < LOW_DISK_BYTES) {
    findings.push({
      problem: `The disk has only ${Math.floor((bavail * bsize) / 1024 ** 2)} MB free`,
      advice: 'Make room. On a full disk no lead and no edit can be stored.',
    })
  }
  return findings
}
