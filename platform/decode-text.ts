import { isUtf8 } from 'node:buffer'
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

/**
 * Reads UTF-8, or UTF-16 that has a byte-order mark, as Windows editors and PowerShell write it.
 * The mark is dropped, and invalid bytes become U+FFFD.
 */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes)
}

/** Whether `decodeText` suits these bytes. Zero bytes mean a binary file, or UTF-16 with no mark. */
export function isUnicode(bytes: Uint8Array): boolean {
  return getBOMEncoding(bytes)?.startsWith('utf-16') || (isUtf8(bytes) && !bytes.includes(0))
}
