// SQLite's `secure_delete` zeroes a deleted row. But when SQLite moves rows from one page to another,
// it leaves copies of them in the unallocated space of the first page, and they outlive the row.
// The layout of a page is fixed: https://sqlite.org/fileformat2.html#b_tree_pages
import { readSync, writeSync } from 'node:fs'

/** The length of a b-tree page's header, by the page's first byte. */
const HEADER_BYTES: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 }
/** Any other page starts with a page number or with zeros. Below this, that byte is 0 or 1. */
const MAX_PAGES = 2 ** 25
const MAX_PAGE_BYTES = 65_536
const ZEROS = Buffer.alloc(MAX_PAGE_BYTES)

/**
 * Zeroes the unallocated space of the pages in one part of a database file, and returns whether it
 * changed anything. SQLite must not write to the file meanwhile. It may read: it ignores those bytes.
 */
export function zeroUnusedSpace(
  descriptor: number,
  { start, length, pageBytes }: Record<'start' | 'length' | 'pageBytes', number>,
): boolean {
  if ((start + length) / pageBytes > MAX_PAGES) throw new Error('The database file is too large')
  const part = Buffer.alloc(length)
  const filled = readSync(descriptor, part, 0, length, start)
  let hasChanged = false
  // The file's first page starts with "SQLite", so it is skipped. It holds only the schema.
  for (let at = 0; at + pageBytes <= filled; at += pageBytes) {
    const page = part.subarray(at, at + pageBytes)
    const [from, to] = unallocatedRange(page)
    if (page.compare(ZEROS, 0, to - from, from, to) === 0) continue
    writeSync(descriptor, ZEROS, 0, to - from, start + at + from)
    hasChanged = true
  }
  return hasChanged
}

/** A b-tree page has a header, a pointer to each cell, unallocated space, and then the cells. */
function unallocatedRange(page: Buffer): [number, number] {
  const headerBytes = HEADER_BYTES[page.readUInt8(0)]
  if (!headerBytes) return [0, 0]
  const from = headerBytes + 2 * page.readUInt16BE(3)
  const to = page.readUInt16BE(5) || MAX_PAGE_BYTES
  let isSound = from <= to && to <= page.length
  for (let at = headerBytes; isSound && at < from; at += 2) isSound = page.readUInt16BE(at) >= to
  // Zeroing by a damaged header could destroy rows that can still be recovered.
  if (!isSound) throw new Error('The database file is damaged')
  return [from, to]
}
