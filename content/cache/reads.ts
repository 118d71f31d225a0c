// Records what a page reads while it is rendered. After a publish, a page whose reads still give
// the same results is kept, so nobody has to list what depends on what.
import { AsyncLocalStorage } from 'node:async_hooks'
import { createHash, randomUUID } from 'node:crypto'
import { shared } from '@/config/shared'

export interface Read {
  /** Runs the read again. It is cached with the page, so it should capture few variables. */
  repeat: () => Promise<unknown>
  /** A hash of the result. A read that failed has none. */
  digest?: string
  /** Set by `doNotCache`. */
  isStopgap?: boolean
}

const recording = shared('recording', () => new AsyncLocalStorage<Read[] | undefined>())
const digests = shared('digests', () => new WeakMap<object, string>())

export const startRecording = <T>(work: () => T): T => recording.run([], work)

export const recordedReads = (): Read[] | undefined => recording.getStore()

/** For work whose results no page shows. */
export const unrecorded = <T>(work: () => T): T => recording.run(undefined, work)

/** Records only the result of `read`, and not the reads inside it, which may take in much more. */
export async function recorded<T>(read: () => Promise<T>): Promise<T> {
  const reads = recordedReads()
  if (!reads) return read()
  const entry: Read = { repeat: read }
  reads.push(entry)
  const result = await unrecorded(read)
  entry.digest = digestOf(result)
  return result
}

/** Keeps the page that is being rendered out of the cache, since it lacks something for the moment. */
export function doNotCache(): void {
  recordedReads()?.push({ repeat: async () => {}, isStopgap: true })
}

/** Records a result that has already been computed. */
export function record<T>(result: T, repeat: () => Promise<T>): T {
  recordedReads()?.push({ repeat, digest: digestOf(result) })
  return result
}

export async function giveSameResults(reads: Read[]): Promise<boolean> {
  const isSame = async ({ repeat, digest }: Read): Promise<boolean> =>
    digestOf(await unrecorded(repeat)) === digest
  return (await Promise.all(reads.map(isSame))).every(Boolean)
}

function digestOf(value: unknown): string {
  const isObject = typeof value === 'object' && value !== null
  const digest =
    (isObject && digests.get(value)) ||
    createHash('sha256')
      .update(JSON.stringify([value], (_, part) => (isPlainData(part) ? part : randomUUID())))
      .digest('base64')
  if (isObject) digests.set(value, digest)
  return digest
}

/** JSON would not show a change inside a Map or the like, so those count as always changed. */
function isPlainData(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value !== 'function'
  return Array.isArray(value) || value.constructor === Object
}
