import { readFileSync } from 'node:fs'
import { fileErrorReason } from '@/operations/file-errors'
import { decodeText, isUnicode } from '@/platform/decode-text'
import { InputError } from './input-errors'

/** Reads a text file, with `\n` as its line end. A file in a legacy encoding is refused. */
export function readText(file: string, shownAs = file): string {
  let bytes: Buffer
  try {
    bytes = readFileSync(file)
  } catch (error) {
    throw new InputError(shownAs, `${fileErrorReason(error)}.`)
  }
  const text = decodeText(bytes).replace(/\r\n?/g, '\n')
  if (isUnicode(bytes)) return text
  // A legacy encoding can only be guessed, and a wrong guess would garble names.
  throw new InputError(
    `${shownAs}:${lineAt(text, text.search(/[\uFFFD\0]/))}`,
    'This is not UTF-8 text. Save the file again with the encoding UTF-8.',
  )
}

/** The number of the line that holds a position. */
function lineAt(text: string, position: number): number {
  return text.slice(0, Math.max(0, position)).split('\n').length
}
