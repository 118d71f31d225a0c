import { settings } from '@/config/runtime'
import { LAKE_PATH } from '@/model/sanity'
import type { Content } from '../content'
import { plain } from '../text'

export interface Download {
  name: string
  href: string
  /** Such as "PDF". */
  type: string
  bytes: number
}

/** Undefined when no file has been chosen, or it has been deleted. */
export async function downloadOf(content: Content, id: unknown): Promise<Download | undefined> {
  const file = plain(id) && (await content.file(plain(id)))
  if (!file) return undefined
  const url = settings().hosted ? plain(file.url) : `${LAKE_PATH}/${plain(file.path)}`
  return {
    name: plain(file.originalFilename),
    // With `dl`, a browser saves the file under its own name and not under its hash.
    href: `${url}?dl=`,
    type: plain(file.extension).toUpperCase(),
    bytes: file.size ?? 0,
  }
}
