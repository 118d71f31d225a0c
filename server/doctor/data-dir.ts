// Checks the embedded store's files, and the disk that holds them.
import { statSync } from 'node:fs'
import { damagedAssetFiles, databaseProblem, holdsStore, outdatedFormat, type Lake } from '@/lake'
import { counted } from '@/model/counted'
import type { Finding } from '@/model/status'

const MB = 1000 ** 2
/** Room for the image cache, and for the copy that a backup makes. */
const LOW_DISK_BYTES = 1000 * MB

/** Why the store cannot be opened as it is, if it cannot. */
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
  if (problem) return { problem, advice, broken: true }
  if (!outdatedFormat(dataDir)) return undefined
  return {
    problem: 'The data is in an earlier release’s format, so it was not checked further',
    advice: 'Start the site, which backs the data up and upgrades it.',
  }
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
  return findings
}

/** Says so if the disk is full or nearly so. `margin` raises the limit for "nearly". */
export function diskTrouble(lake: Lake, margin = 1): Finding | undefined {
  const problem = lake.writeProblem()
  if (problem) {
    return {
      problem: `No lead and no edit can be stored: ${problem}`,
      advice: lake.database.isDeleted()
        ? 'Stop the site, and restore a backup.'
        : 'Make room on the disk that holds DATA_DIR. The site recovers without a restart.',
      broken: true,
    }
  }
  const free = lake.database.freeDiskBytes()
  if (free >= LOW_DISK_BYTES * margin) return undefined
  return {
    problem: `The disk has only ${Math.floor(free / MB)} MB free`,
    advice: 'Make room. On a full disk no lead and no edit can be stored.',
  }
}

export function checkDisk(lake: Lake): Finding[] {
  const trouble = diskTrouble(lake)
  const findings = trouble ? [trouble] : []
  if (lake.hasUnfinishedPurge()) {
    findings.push({
      problem:
        'Erasing is unfinished: the text of an erased lead may still be in the database file',
      advice:
        'Keep the site running, and make room if the disk is full. Erasing finishes by itself once any backup, export or import has ended.',
      broken: true,
    })
  }
  return findings
}
