import { LRUCache } from 'lru-cache'
import { isObject, referencesIn, type StoredDocument } from '../document'

export type IndexKey = string | number | boolean

/** A field's path from the document's root, or every reference anywhere in it. */
export type IndexName = string[] | 'references'

interface Index {
  keysOf: (document: StoredDocument) => IndexKey[]
  ids: Map<IndexKey, Set<string>>
}

export function isIndexKey(value: unknown): value is IndexKey {
  return ['string', 'number', 'boolean'].includes(typeof value)
}

/** The documents that one perspective shows, with indexes built when a query first needs them. */
export class View {
  private readonly documents = new Map<string, StoredDocument>()
  private readonly indexes = new LRUCache<string, Index>({ max: 24 })
  private sorted: StoredDocument[] | undefined

  get(id: string): StoredDocument | undefined {
    return this.documents.get(id)
  }

  set(id: string, document: StoredDocument | undefined): void {
    const previous = this.documents.get(id)
    if (previous === document) return
    for (const index of this.indexes.values()) {
      if (previous) unindex(index, previous)
      if (document) addToIndex(index, document)
    }
    if (document) this.documents.set(id, document)
    else this.documents.delete(id)
    this.sorted = undefined
  }

  all(): StoredDocument[] {
    return (this.sorted ??= this.inOrder(this.documents.keys()))
  }

  /** Sorted by id, which is the order of `*`. */
  inOrder(ids: Iterable<string>): StoredDocument[] {
    return [...ids].sort().flatMap((id) => this.documents.get(id) ?? [])
  }

  idsWith(name: IndexName, key: IndexKey): ReadonlySet<string> {
    if (name.length === 1 && name[0] === '_id') return new Set(typeof key === 'string' ? [key] : [])
    return this.index(name).ids.get(key) ?? new Set()
  }

  private index(name: IndexName): Index {
    const cacheKey = JSON.stringify(name)
    let index = this.indexes.get(cacheKey)
    if (!index) {
      index = { keysOf: (document) => keysOf(name, document), ids: new Map() }
      for (const document of this.documents.values()) addToIndex(index, document)
      this.indexes.set(cacheKey, index)
    }
    return index
  }
}

function keysOf(name: IndexName, document: StoredDocument): IndexKey[] {
  if (name === 'references') return Array.from(referencesIn(document), ({ _ref }) => _ref)
  const value = name.reduce<unknown>((at, key) => (isObject(at) ? at[key] : null), document)
  return isIndexKey(value) ? [value] : []
}

function addToIndex({ keysOf, ids }: Index, document: StoredDocument): void {
  for (const key of keysOf(document)) ids.set(key, (ids.get(key) ?? new Set()).add(document._id))
}

function unindex({ keysOf, ids }: Index, document: StoredDocument): void {
  for (const key of keysOf(document)) {
    const holders = ids.get(key)
    holders?.delete(document._id)
    if (holders?.size === 0) ids.delete(key)
  }
}
