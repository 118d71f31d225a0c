import { LRUCache } from 'lru-cache'
import type { CacheHandler, CacheHandlerValue } from 'next/dist/server/lib/incremental-cache'
import { shared } from '@/config/shared'
import { changedSince, currentGeneration } from './generation'
import { giveSameResults, recordedReads, type Read } from './reads'

const MAX_BYTES = 48 * 1024 * 1024

type SetArguments = Parameters<CacheHandler['set']>

interface Page extends CacheHandlerValue {
  generation: number
  reads?: Read[]
  /** Kept as UTF-8, because one curly quote makes a whole string take two bytes a character. */
  html?: Buffer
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
    const { html, reads, ...entry } = page
    return html
      ? { ...entry, value: Object.assign({}, entry.value, { html: html.toString() }) }
      : entry
  }

  async set(key: string, value: SetArguments[1], context: SetArguments[2]): Promise<void> {
    if (context.fetchCache || this.generation !== currentGeneration().number) return
    const { cacheControl } = context
    const page: Page = {
      value,
      cacheControl,
      lastModified: Date.now(),
      generation: this.generation,
      reads: recordedReads(),
    }
    if (value && 'html' in value) {
      page.html = Buffer.from(value.html)
      page.value = { ...value, html: '' }
    }
    pages.set(key, page, { size: sizeOf(page) })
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

function sizeOf(value: unknown): number {
  if (typeof value === 'string') return 2 * value.length + 1
  if (ArrayBuffer.isView(value)) return value.byteLength + 1
  if (typeof value !== 'object' || value === null) return 8
  const parts = value instanceof Map ? [...value.values()] : Object.values(value)
  return parts.reduce((sum: number, part) => sum + sizeOf(part), 64)
}
