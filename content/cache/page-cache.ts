import { deserialize, serialize } from 'node:v8'
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib'
import { LRUCache } from 'lru-cache'
import type { CacheHandler, CacheHandlerValue } from 'next/dist/server/lib/incremental-cache'
import { shared } from '@/config/shared'
import { changedSince, currentGeneration } from './generation'
import { giveSameResults, recordedReads, type Read } from './reads'

const MAX_BYTES = 24 * 1024 * 1024
/** About what a recorded read takes up. */
const READ_BYTES = 400
const FASTEST = { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } }

type SetArguments = Parameters<CacheHandler['set']>

interface Page extends Omit<CacheHandlerValue, 'value'> {
  generation: number
  reads?: Read[]
  /** Next's entry, compressed. It holds the text of the page four times, so it shrinks tenfold. */
  packed: Buffer
}

const pages = shared('pages', () => new LRUCache<string, Page>({ maxSize: MAX_BYTES }))

/**
 * Next's cache of rendered pages, in memory only: neither the build's empty pages nor those from
 * before a restart are ever served.
 */
export default class PageCache implements CacheHandler {
  // Next makes a handler for each request, so this is the generation in which the render began.
  // A render that raced a publish is therefore never kept.
  private readonly generation = currentGeneration().number

  async get(key: string): Promise<CacheHandlerValue | null> {
    const page = pages.get(key)
    if (!page || !(await isCurrent(page))) return null
    const { packed, cacheControl, lastModified } = page
    return { value: deserialize(brotliDecompressSync(packed)), cacheControl, lastModified }
  }

  async set(key: string, value: SetArguments[1], context: SetArguments[2]): Promise<void> {
    if (context.fetchCache || this.generation !== currentGeneration().number) return
    if (recordedReads()?.some(({ isStopgap }) => isStopgap)) return
    const { cacheControl } = context
    const page: Page = {
      packed: brotliCompressSync(serialize(value), FASTEST),
      cacheControl,
      lastModified: Date.now(),
      generation: this.generation,
      reads: recordedReads(),
    }
    pages.set(key, page, { size: page.packed.length + READ_BYTES * (page.reads?.length ?? 0) })
  }

  async revalidateTag(): Promise<void> {
    pages.clear()
  }

  resetRequestCache(): void {}
}

/** A page from before a publish is still right if all that it read is unchanged. */
async function isCurrent(page: Page): Promise<boolean> {
  const { number } = currentGeneration()
  if (page.generation === number) return true
  if (!page.reads?.length || !changedSince(page.generation)) return false
  const isSame = await giveSameResults(page.reads).catch(() => false)
  // After another publish meanwhile, the results may be a mix from before and after it.
  if (!isSame || number !== currentGeneration().number) return false
  page.generation = number
  return true
}
