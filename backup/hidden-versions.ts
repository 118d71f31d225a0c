// A bucket with versioning keeps what is deleted, and with it the leads that have been erased since.
// Object Lock needs versioning, and Backblaze B2 always has it.
import type { Backup, Finding } from '@/model/status'
import { expired, keptUntil } from './retention'
import { S3Refusal, type S3Folder, type Version } from './s3'

/**
 * Deletes every version of the backups that have expired. One that someone else has hidden before
 * its time stays, since undoing that is what versioning is for. `among` picks the backups from a
 * list of names, and `isVersioned` is true if the bucket is known to keep versions.
 */
export async function removeHiddenVersions(
  objects: S3Folder,
  among: (names: string[]) => Backup[],
  isVersioned: boolean,
): Promise<Finding | undefined> {
  let versions: Version[]
  try {
    versions = await objects.versions()
  } catch (error) {
    if (!(error instanceof S3Refusal)) throw error
    // A store without versioning may not support this call, and the key may not be allowed to make
    // it.
    return isVersioned ? notAllowed(error) : undefined
  }
  const visible = new Set(await objects.list())
  let trouble: Finding | undefined
  for (const backup of expired(among([...new Set(versions.map(({ name }) => name))]))) {
    const own = versions.filter(({ name }) => backup.location.endsWith(`/${name}`))
    if (own.some(({ name }) => visible.has(name))) continue
    trouble = (await removeAll(objects, own, backup)) ?? trouble
  }
  return trouble
}

async function removeAll(
  objects: S3Folder,
  versions: Version[],
  { at }: Backup,
): Promise<Finding | undefined> {
  // Delete markers are removed last, because removing one makes the version under it visible again.
  for (const version of versions.toSorted((a, b) => Number(a.isMarker) - Number(b.isMarker))) {
    try {
      await objects.remove(version.name, { versionId: version.versionId })
    } catch (error) {
      if (!(error instanceof S3Refusal)) throw error
      const until = await objects.lockedUntil(version)
      if (!until) return notAllowed(error)
      // A later run deletes this version, in time for the date that the Inbox promised for erased
      // leads.
      if (until < keptUntil(new Date(at))) return undefined
      return {
        problem: `Object Lock keeps an expired one, with any erased leads in it, until ${until.toISOString().slice(0, 10)}`,
        advice: 'Shorten the bucket’s default retention to four months or less.',
      }
    }
  }
  return undefined
}

function notAllowed({ message }: S3Refusal): Finding {
  return {
    problem: `the bucket keeps deleted ones as old versions, with any erased leads in them: ${message}`,
    advice:
      'Let the key list and delete versions and read their retention: s3:ListBucketVersions, s3:DeleteObjectVersion and s3:GetObjectRetention.',
  }
}
