import {
  jsonPath,
  type ContentSourceMap,
  type ContentSourceMapParsedPath,
} from '@sanity/client/csm'
import type { ExprNode, ObjectAttributeNode } from 'groq-js'
import { isObject, type JsonObject, type StoredDocument } from '../document'
import { evaluateIn, type QueryScope } from './evaluate'
import { rewrite } from './tree'

// Click-to-edit needs to know where each value of a result is stored, and groq-js does not say.
// Objects can be recognized by identity, but strings cannot. So the query runs once more with a
// hidden twin beside each projected field, holding the object that the field was read from.

const FIELD_TWIN = '\0field:'
const SPLAT_TWIN = '\0splat:'

interface Origin {
  document: StoredDocument
  path: ContentSourceMapParsedPath
}

export async function sourceMapOf(scope: QueryScope, query: ExprNode): Promise<ContentSourceMap> {
  const { result, sources } = await evaluateIn(scope, addTwins(query))
  const origins = new Origins(new Set(sources.flat()), result)
  const documents = new Map<StoredDocument, number>()
  const paths = new Map<string, number>()
  const mappings: ContentSourceMap['mappings'] = {}

  const visit = (value: unknown, at: (string | number)[], origin = origins.of(value)): void => {
    if (origin) {
      const document = numbered(documents, origin.document)
      const path = numbered(paths, jsonPath(origin.path))
      mappings[jsonPath(at)] = { type: 'value', source: { type: 'documentValue', document, path } }
    } else if (Array.isArray(value)) {
      value.forEach((item, index) => visit(item, [...at, index]))
    } else if (isObject(value)) {
      for (const name of Object.keys(value).filter((key) => !key.startsWith('\0'))) {
        visit(value[name], [...at, name], origins.ofField(value, name))
      }
    }
  }
  visit(result, [])

  return {
    documents: Array.from(documents.keys(), ({ _id, _originalId, _type }) => ({
      _id: String(_originalId ?? _id),
      _type,
    })),
    paths: [...paths.keys()],
    mappings,
  }
}

function numbered<T>(numbers: Map<T, number>, item: T): number {
  const number = numbers.get(item) ?? numbers.size
  numbers.set(item, number)
  return number
}

function addTwins(query: ExprNode): ExprNode {
  let splats = 0
  const twinsOf = (attribute: ObjectAttributeNode): ObjectAttributeNode[] => {
    const type = 'ObjectAttributeValue'
    const { value } = attribute
    if (attribute.type === 'ObjectSplat') return [{ type, name: SPLAT_TWIN + splats++, value }]
    if (attribute.type !== type || value.type !== 'AccessAttribute') return []
    const attributes: ObjectAttributeNode[] = [
      { type, name: 'owner', value: value.base ?? { type: 'This' } },
      { type, name: 'field', value: { type: 'Value', value: value.name } },
    ]
    return [{ type, name: FIELD_TWIN + attribute.name, value: { type: 'Object', attributes } }]
  }
  return rewrite(query, (node) =>
    node.type === 'Object'
      ? { ...node, attributes: node.attributes.flatMap((each) => [each, ...twinsOf(each)]) }
      : node,
  )
}

class Origins {
  private readonly known = new Map<unknown, Origin>()
  private readonly wanted = new Set<object>()

  /** Only values in the result are indexed, since a list of titles has every article as a source. */
  constructor(documents: Set<StoredDocument>, result: unknown) {
    for (const document of documents) this.known.set(document, { document, path: [] })
    this.want(result)
    for (const document of documents) this.search(document, document, [])
  }

  of(value: unknown): Origin | undefined {
    return this.known.get(value)
  }

  ofField(object: JsonObject, name: string): Origin | undefined {
    const stored = this.of(object)
    if (stored) return { document: stored.document, path: [...stored.path, name] }
    const splats = Object.keys(object)
      .filter((key) => key.startsWith(SPLAT_TWIN))
      .map((key) => ({ owner: object[key], field: name }))
    // A later attribute can overwrite an earlier one, so a twin counts only if its value is there.
    for (const twin of [object[FIELD_TWIN + name], ...splats.reverse()]) {
      if (!isObject(twin) || !isObject(twin.owner) || typeof twin.field !== 'string') continue
      if (twin.owner[twin.field] === object[name]) return this.ofField(twin.owner, twin.field)
    }
    return undefined
  }

  private want(value: unknown): void {
    if (typeof value !== 'object' || value === null) return
    if (this.known.has(value) || this.wanted.has(value)) return
    this.wanted.add(value)
    for (const child of Object.values(value)) this.want(child)
  }

  private search(value: object, document: StoredDocument, path: ContentSourceMapParsedPath): void {
    if (this.wanted.has(value)) this.known.set(value, { document, path: [...path] })
    const enter = (child: unknown, key: string | number): void => {
      if (typeof child !== 'object' || child === null) return
      path.push(typeof key === 'number' ? arrayStep(child, key) : key)
      this.search(child, document, path)
      path.pop()
    }
    if (Array.isArray(value)) value.forEach(enter)
    else for (const key in value) enter((value as JsonObject)[key], key)
  }
}

function arrayStep(item: unknown, index: number): ContentSourceMapParsedPath[number] {
  return isObject(item) && typeof item._key === 'string'
    ? { _key: item._key, _index: index }
    : index
}
