import { shared } from '@/config/shared'

/** A period in which published content does not change. Caches last for one generation. */
interface Generation {
  number: number
  /** The time that all pages of this generation take for "now", so that they agree. */
  startedAt: string
  /** The document that raised each of the latest generations, oldest first. */
  changedIds: string[]
  loaded: Map<string, Promise<unknown>>
  /** How many queries for pages have ended, which tells whether a page was rendered meanwhile. */
  reads: number
}

/** Brings an earlier result up to date, given the ids of the documents that have changed since. */
export type Update<T> = (earlier: T, changedIds: string[]) => Promise<T>

/** After more changes than this, such as an import, reading everything again is as quick. */
const REMEMBERED_CHANGES = 100

const begin = (number: number, changedIds: string[] = []): Generation => ({
  number,
  startedAt: new Date().toISOString(),
  changedIds: changedIds.slice(-REMEMBERED_CHANGES),
  loaded: new Map(),
  reads: 0,
})

const state = shared('generation', () => ({
  current: begin(1),
  updatable: new Map<string, { generation: number; value: unknown }>(),
}))

export function currentGeneration(): Generation {
  return state.current
}

/**
 * Marks every cached page as stale. Without the id of the changed document, nothing cached is
 * reused.
 */
export function raiseGeneration(changedId?: string): void {
  const { number, changedIds } = state.current
  state.current = begin(number + 1, changedId === undefined ? [] : [...changedIds, changedId])
}

/** The ids of the documents that have changed since a generation, or undefined if that is not known. */
export function changedSince(generation: number): string[] | undefined {
  const { number, changedIds } = state.current
  const from = changedIds.length - (number - generation)
  return from < 0 ? undefined : [...new Set(changedIds.slice(from))]
}

export function countRead(): void {
  state.current.reads++
}

/** Caches a result until content changes. Nothing is evicted, so use a fixed set of keys. */
export function oncePerGeneration<T>(
  key: string,
  load: () => Promise<T>,
  update?: Update<T>,
): Promise<T> {
  const { loaded } = state.current
  if (!loaded.has(key)) {
    const loading = update ? loadOrUpdate(key, load, update) : load()
    loaded.set(key, loading)
    loading.catch(() => loaded.delete(key))
  }
  return loaded.get(key) as Promise<T>
}

async function loadOrUpdate<T>(key: string, load: () => Promise<T>, update: Update<T>): Promise<T> {
  const generation = state.current.number
  const earlier = state.updatable.get(key)
  const changedIds = earlier && changedSince(earlier.generation)
  const value = await (changedIds ? update(earlier.value as T, changedIds) : load())
  state.updatable.set(key, { generation, value })
  return value
}
