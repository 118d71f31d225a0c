import { statSync } from 'node:fs'
import { dirname, join, posix } from 'node:path'
import { describeError } from '@/platform/errors'
import { decodePath } from '@/model/urls/routes'
import { checkDocument, isObject, mapObjects, type JsonObject } from '@/lake'
import { randomId } from '@/platform/random'
import { isContent, type AssetFile, type Content } from './content'
import { readDate } from '@/convert/dates'
import { InputErrors } from './error-list'
import { leadsOutside } from '@/platform/files/tarball'
import { readText } from '../common/read-text'

/** Reads a document a line, or one JSON list of them, and finds the files that they point at. */
export function readDocuments(file: string, shownAs = file): Content {
  const content: Content = { documents: [], assets: new Map() }
  const errors = new InputErrors()
  const places = new Map<string, string>()

  for (const { place, read } of recordsIn(readText(file, shownAs), shownAs)) {
    errors.attempt(place, () => {
      const record = read()
      if (!isObject(record)) throw new Error('This is not a document in { braces }.')
      if (String(record._id).startsWith('_.')) return
      record._id ??= randomId()
      // Queries sort these as text, which is right only if all are in UTC.
      for (const field of ['_createdAt', '_updatedAt']) {
        const time = record[field]
        if (typeof time === 'string' && !/^\d{4}-.+T.+Z$/.test(time)) record[field] = readDate(time)
      }
      checkDocument(record)
      if (!isContent(record)) return
      const earlier = places.get(record._id)
      if (earlier) throw new Error(`The id "${record._id}" is also at ${earlier}.`)
      places.set(record._id, place)
      const document = mapObjects(record, (object) => {
        if (!('_sanityAsset' in object)) return object
        const [pointer, asset] = pointedAt(object, dirname(file))
        content.assets.set(pointer, { ...asset, place })
        return { ...object, _sanityAsset: pointer }
      })
      content.documents.push({ document: document as typeof record, place })
    })
  }
  errors.throwIfAny()
  return content
}

function recordsIn(text: string, name: string): { place: string; read: () => unknown }[] {
  const list = /^\s*\[/.test(text) && new InputErrors().attempt(name, () => JSON.parse(text))
  if (Array.isArray(list)) {
    return list.map((item, index) => ({ place: `${name}, item ${index + 1}`, read: () => item }))
  }
  return text
    .split('\n')
    .map((line, index) => ({ line: line.trim(), place: `${name}:${index + 1}` }))
    .filter(({ line }) => line)
    .map(({ line, place }) => ({ place, read: () => parseLine(line) }))
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line)
  } catch (error) {
    throw new Error(`This is not one whole JSON document on one line (${describeError(error)}).`)
  }
}

/** Returns the normalized value of `_sanityAsset`, and the file that it names. */
function pointedAt(
  { _sanityAsset }: JsonObject,
  folder: string,
): [string, Omit<AssetFile, 'place'>] {
  const [, kind, address = ''] = /^(image|file)@(.+)$/.exec(String(_sanityAsset)) ?? []
  if (kind !== 'image' && kind !== 'file') {
    throw new Error('_sanityAsset must look like "image@file://./images/photo.jpg".')
  }
  if (/^https?:/i.test(address)) {
    throw new Error(`Download ${address}, and point at it as "${kind}@file://./its-name".`)
  }
  const path = decodePath(address.replace(/^file:\/\//i, ''))
  if (leadsOutside(path)) throw new Error(`The path "${path}" leads outside what is imported.`)
  const file = join(folder, path)
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new Error(`The ${kind} "${path}" is missing.`)
  }
  return [`${kind}@${posix.normalize(path)}`, { kind, file }]
}

/** The Studio can edit only those items of a list that have a `_key`. */
export function withKeys(content: Content): Content {
  const keyed = (object: JsonObject, inArray: boolean): JsonObject =>
    inArray ? { _key: randomId(12), ...object } : object
  const documents = content.documents.map(({ document, place }) => ({
    document: mapObjects(document, keyed) as typeof document,
    place,
  }))
  return { ...content, documents }
}
