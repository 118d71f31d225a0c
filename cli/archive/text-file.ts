import { isUtf8 } from 'node:buffer'
import { readFileSync } from 'node:fs'
import { fileErrorReason } from '@/operations/file-errors'
import { Fault } from './faults'

/** A text file as any editor saved it, with plain line ends and no byte-order mark. */
export function readText(file: string, shownAs = file): string {
  try {
    return decode(readFileSync(file), shownAs).replace(/\r\n?/g, '\n')
  } catch (error) {
    throw error instanceof Fault ? error : new Fault(shownAs, `${fileErrorReason(error)}.`)
  }
}

/** The number of the line that holds a position. */
export function lineAt(text: string, position: number): number {
  return text.slice(0, Math.max(0, position)).split('\n').length
}

function decode(bytes: Buffer, shownAs: string): string {
  const wide = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)]
  const text = new TextDecoder(wide).decode(bytes)
  if (wide || (isUtf8(bytes) && !bytes.includes(0))) return text
  // Which of the older encodings it is can only be guessed, and a wrong guess garbles names.
  throw new Fault(
    `${shownAs}:${lineAt(text, text.search(/[\uFFFD\0]/))}`,
    'This is not UTF-8 text. Save the file again with the encoding UTF-8.',
  )
}
