import { shared } from '@/config/shared'

/** A period in which published content does not change. Caches last for one generation. */
interface Generation {
  number: number
  /** The time that all queries of this generation use as "now", so that pages agree. */
  startedAt: string
  loaded: Map<string, Promise<unknown>>
  /** How many queries for pages have ended, which tells whether a page was rendered meanwhile. */
  reads: number
}

const begin = (number: number): Generation => ({
  number,
  startedAt: new Date().toISOString(),
  loaded: new Map(),
  reads: 0,
})

const state = shared('generation', () => ({ current: begin(1) }))

export function currentGeneration(): Generation {
  return state.current
}

/** Drops every cached page, and all that `oncePerGeneration` holds. */
export function raiseGeneration(): void {
  state.current = begin(state.current.number + 1)
}

export function countRead(): void {
  state.current.reads++
}

/** Caches a result until content changes. Nothing is evicted, so use a fixed set of keys. */
export function oncePerGeneration<T>(key: string, load: () => Promise<T>): Promise<T> {
  const { loaded } = state.current
  if (!loaded.has(key)) {
    const loading = load()
    loaded.set(key, loading)
    loading.catch(() => loaded.delete(key))
  }
  return loaded.get(key) as Promise<T>
}
