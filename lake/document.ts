export type JsonObject = Record<string, unknown>

export interface NewDocument extends JsonObject {
  _id: string
  _type: string
}

export interface StoredDocument extends NewDocument {
  _rev: string
  _createdAt: string
  _updatedAt: string
}

export const PROJECT_ID = 'local'
export const DRAFT_PREFIX = 'drafts.'

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function isDraftId(id: string): boolean {
  return id.startsWith(DRAFT_PREFIX)
}

export function isVersionId(id: string): boolean {
  return id.startsWith('versions.')
}

export function isPublishedId(id: string): boolean {
  return !isDraftId(id) && !isVersionId(id)
}

export function isAsset(document: NewDocument): boolean {
  return document._type === 'sanity.imageAsset' || document._type === 'sanity.fileAsset'
}

/** Every object with a `_ref` inside a value, weak or strong. */
export function* referencesIn(value: unknown): Generator<JsonObject & { _ref: string }> {
  if (typeof value !== 'object' || value === null) return
  if (isObject(value) && typeof value._ref === 'string') yield { ...value, _ref: value._ref }
  for (const child of Object.values(value)) yield* referencesIn(child)
}

/** The ids, in its own dataset, that must exist for a document to be stored. */
export function strongTargetsOf(document: JsonObject): Set<string> {
  const strong = [...referencesIn(document)].filter(
    (reference) => reference._weak !== true && !('_dataset' in reference),
  )
  return new Set(strong.map(({ _ref }) => _ref))
}

/** Copies a value, passing every object in it through `change`, innermost first. */
export function mapObjects(
  value: unknown,
  change: (object: JsonObject, inArray: boolean) => JsonObject,
  inArray = false,
): unknown {
  if (Array.isArray(value)) return value.map((item) => mapObjects(item, change, true))
  if (!isObject(value)) return value
  const entries = Object.entries(value).map(([key, child]) => [key, mapObjects(child, change)])
  return change(Object.fromEntries(entries), inArray)
}

/** No host is stored, so that a dataset can move: an asset gets its `url` when it is read. */
export function withAssetUrl<T extends NewDocument>(document: T, lakeUrl: string): T {
  if (!isAsset(document) || typeof document.path !== 'string') return document
  return { ...document, url: `${lakeUrl}/${document.path}` }
}
