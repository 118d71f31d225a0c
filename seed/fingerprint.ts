// Tells starter content by what it says, since dates and revisions do not survive an export.
import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'

/** What the store and the importer choose afresh each time. */
const IGNORED = new Set(['_key', '_rev', '_createdAt', '_updatedAt', '_system'])

/** A hash of a document or a field that does not depend on its keys or on the order of its fields. */
export function fingerprintOf(value: unknown): string {
  const json = JSON.stringify(value ?? null)
  // A span's marks name its links by their keys.
  const keys = new Set(Array.from(json.matchAll(/"_key":"([^"]*)"/g), ([, key]) => key))
  const tidy = JSON.stringify(JSON.parse(json), (name, item) => {
    if (name === 'marks' && Array.isArray(item)) {
      return item.map((mark) => (keys.has(mark) ? 'annotation' : mark)).sort()
    }
    if (typeof item !== 'object' || !item || Array.isArray(item)) return item
    const fields = Object.keys(item).filter((field) => !IGNORED.has(field))
    return Object.fromEntries(fields.sort().map((field) => [field, item[field]]))
  })
  return bytesToHex(sha256(utf8ToBytes(tidy))).slice(0, 16)
}
