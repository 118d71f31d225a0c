// Each backup is one object: the .tar.gz of `backup FILE`, encrypted.
import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { defaultBackupFolder, type BucketSettings } from '@/config/backup-settings'
import { bytesToCopy } from '@/lake'
import type { Backup } from '@/model/status'
import { hashStream } from '@/platform/hash'
import { inScratchFolder } from '@/platform/files/scratch-folder'
import { pack } from '@/platform/files/tarball'
import type { Destination } from './destination'
import { encrypterFor } from './encryption'
import { prepareFolder } from './folder'
import { removeHiddenVersions } from './hidden-versions'
import { backupsAmong, nameAt } from './names'
import { S3Folder } from './s3'
import { requireRoom, takeSnapshot } from './snapshot'

const SUFFIX = '.tar.gz.age'

interface Bucket extends Destination {
  read: (location: string) => Promise<AsyncIterable<Uint8Array>>
}

export function bucketDestination(settings: BucketSettings): Bucket {
  const objects = new S3Folder(settings)
  const among = (names: string[]): Backup[] => backupsAmong(settings.url, names, 'site', SUFFIX)
  const nameOf = (location: string): string => location.slice(settings.url.length + 1)
  let hidesDeleted = false
  return {
    list: async () => among(await objects.list()),
    read: (location) => objects.read(nameOf(location)),
    async remove({ location }) {
      if (await objects.remove(nameOf(location))) hidesDeleted = true
    },
    removeHidden: () => removeHiddenVersions(objects, among, hidesDeleted),
    async add(dataDir) {
      const encrypt = encrypterFor(settings.recipients)
      // A wrong URL or a silent store is found out before anything is written.
      await objects.list()
      // Not every key may list unfinished uploads, and a backup does not depend on it.
      await objects.abortUploads((name) => among([name]).length > 0).catch(() => {})
      // On the store's own disk, the snapshot can link to the uploads instead of copying them.
      const folder = defaultBackupFolder(dataDir)
      prepareFolder(folder)
      requireRoom(folder, bytesToCopy(dataDir, dataDir))
      return inScratchFolder(folder, async (scratch) => {
        const copy = join(scratch, 'store')
        const snapshot = await takeSnapshot(dataDir, copy, dataDir)
        const name = nameAt('site', snapshot.takenAt) + SUFFIX
        const bytes = await writeVerified(objects, name, await encrypt(pack(copy)))
        return { ...snapshot, bytes, location: `${settings.url}/${name}` }
      })
    },
  }
}

/** The server has no key that opens a backup, so it compares what it reads back with what it sent. */
async function writeVerified(
  objects: S3Folder,
  name: string,
  chunks: AsyncIterable<Uint8Array>,
): Promise<number> {
  const sent = createHash('sha256')
  let bytes = 0
  async function* measured(): AsyncIterable<Uint8Array> {
    for await (const chunk of chunks) {
      sent.update(chunk)
      bytes += chunk.length
      yield chunk
    }
  }
  await objects.write(name, measured())
  if ((await hashStream('sha256', await objects.read(name))) === sent.digest('hex')) return bytes
  // Otherwise `restore --latest` would choose it.
  await objects.remove(name).catch(() => {})
  throw new Error('what the store gave back differs from what was sent')
}
