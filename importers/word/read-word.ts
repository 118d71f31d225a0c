import { readFile, realpath, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { InputError } from '../sanity/error-list'
import type { ImportSource } from '../common/entry'
import { UserError } from '@/platform/errors'

/** A Word document is one article, and always a draft. */
export async function readWordFile(path: string): Promise<ImportSource> {
  // Loaded only now, so that every other command starts quickly.
  const { MAX_FILE_BYTES, readWord, TOO_LARGE } = await import('@/convert/word')
  const { drawPicture } = await import('./draw-picture')
  const place = basename(path)
  if ((await stat(path)).size > MAX_FILE_BYTES) throw new InputError(place, TOO_LARGE)
  const { title, html, pictures, notes } = await readWord(
    await readFile(path),
    place,
    drawPicture,
  ).catch((error) => {
    throw error instanceof UserError ? new InputError(place, error.message) : error
  })
  return {
    entries: [
      {
        type: 'article',
        place,
        // Monthly reports share a title, and files in different folders may share a name too.
        key: `word ${await realpath(path)} ${title}`,
        title,
        path: title,
        isPublic: false,
        notes,
        html: () => html,
        findFile(name) {
          const bytes = pictures.get(name)
          if (!bytes) throw new Error(`The document does not hold ${name}.`)
          return { name, bytes: Buffer.from(bytes) }
        },
      },
    ],
  }
}
