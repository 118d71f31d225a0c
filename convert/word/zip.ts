// A .docx file is a zip archive of XML parts and pictures. This opens one, within limits.
import JSZip from 'jszip'
import { UserError } from '@/platform/errors'

const MEGABYTE = 1_000_000
export const MAX_FILE_BYTES = 100 * MEGABYTE
const MAX_UNPACKED_BYTES = 200 * MEGABYTE
const MAX_PARTS = 5000
/** XML takes some fifty times its size in memory. This much is several hundred pages. */
const MAX_XML_BYTES = 10 * MEGABYTE

export const TOO_LARGE = `The file is larger than ${MAX_FILE_BYTES / MEGABYTE} MB. In Word, choose Compress Pictures, or split it.`
export const DAMAGED =
  'The file is cut off or damaged. Open it in Word, save it again as .docx, and use that copy.'

const startsWith = (bytes: Uint8Array, start: number[]): boolean =>
  start.every((byte, at) => bytes[at] === byte)

export async function openArchive(bytes: Uint8Array): Promise<JSZip> {
  if (bytes.length > MAX_FILE_BYTES) throw new UserError(TOO_LARGE)
  if (bytes.length === 0) throw new UserError('The file is empty.')
  if (startsWith(bytes, [0xd0, 0xcf, 0x11, 0xe0])) {
    throw new UserError(
      'The file has a password, or is in Word’s old .doc format. Save it as .docx without a password.',
    )
  }
  if (!startsWith(bytes, [0x50, 0x4b])) {
    throw new UserError('This is not a Word document. Open it in Word, and save it as .docx.')
  }
  const zip = await JSZip.loadAsync(bytes)
  const parts = zip.file(/./)
  if (parts.length > MAX_PARTS) throw new UserError(`The file has more than ${MAX_PARTS} parts.`)
  await checkSize(parts.filter(isXml), MAX_XML_BYTES, 'text')
  await checkSize(
    parts.filter((part) => !isXml(part)),
    MAX_UNPACKED_BYTES,
    'pictures',
  )
  return zip
}

/** Charts and custom data are XML too, but are never read. */
const isXml = ({ name }: JSZip.JSZipObject): boolean =>
  /\.(xml|rels)$/i.test(name) && !/^(customXml|word\/(charts|diagrams|glossary|ink))\//.test(name)

async function checkSize(parts: JSZip.JSZipObject[], limit: number, what: string): Promise<void> {
  let left = limit
  for (const part of parts) {
    left -= await unpackedSize(part, left)
    if (left >= 0) continue
    throw new UserError(
      `The file unpacks to more than ${limit / MEGABYTE} MB of ${what}, which is too large for an article. Split it into shorter documents.`,
    )
  }
}

/** Counts up to the limit and keeps nothing, because the size that an archive declares may be false. */
function unpackedSize(part: JSZip.JSZipObject, limit: number): Promise<number> {
  // JSZip documents this method, and leaves it out of its types.
  const stream = (
    part as unknown as { internalStream(type: string): JSZip.JSZipStreamHelper<Uint8Array> }
  ).internalStream('uint8array')
  let size = 0
  return new Promise((resolve, reject) => {
    stream.on('data', ({ length }) => {
      size += length
      if (size <= limit) return
      stream.pause()
      resolve(size)
    })
    stream.on('error', reject).on('end', () => resolve(size))
    stream.resume()
  })
}
