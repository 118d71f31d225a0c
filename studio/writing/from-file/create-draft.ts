// Stores a file that was read as a new article's draft, with its pictures.
import type { SanityClient } from '@sanity/client'
import { describeChange } from '@/convert/changes'
import { findAll } from '@/convert/html/dom'
import { pictureAddress } from '@/convert/html/media'
import { richTextFromHtml } from '@/convert/rich-text'
import type { Fields } from '@/convert/types'
import { decodePath } from '@/model/urls/routes'
import { reasonOf } from '../../ui/parts'
import { newKey } from '../new-key'
import type { ReadFile } from './read-file'

export interface Created {
  id: string
  title: string
  /** What was left out or changed. */
  notes: string[]
}

/** `chosen` are pictures that the writer chose along with the file. */
export async function createDraft(
  client: SanityClient,
  { fields, cover, html, pictures, ...read }: ReadFile,
  chosen: File[],
): Promise<Created> {
  const notes = new Set(read.notes)
  const page = new DOMParser().parseFromString(`<!doctype html><body>${html}`, 'text/html')

  async function upload(address: string): Promise<Fields | undefined> {
    const isInline = address.startsWith('data:')
    const name = isInline
      ? 'picture'
      : decodePath(address.replace(/[?#].*/, '').replace(/.*[/\\]/, ''))
    const file = isInline
      ? blobOf(address)
      : (pictures.get(address) ?? chosen.find((each) => each.name.normalize() === name.normalize()))
    if (!file) {
      notes.add(
        `The picture “${name}” was left out, because the file only names it. Drag it into the text, or choose it along with the file.`,
      )
      return undefined
    }
    try {
      const { _id } = await client.assets.upload('image', file, { filename: name })
      return { asset: { _type: 'reference', _ref: _id } }
    } catch (error) {
      // Without an answer, the writer can try again and get every picture.
      if (!Object(error).statusCode) throw error
      notes.add(`The picture “${name}” was left out. ${reasonOf(error)}`)
      return undefined
    }
  }

  const assets = new Map<string, Fields | undefined>()
  for (const address of [cover?.address, ...findAll(page, 'img').map(pictureAddress)]) {
    if (address && !assets.has(address)) assets.set(address, await upload(address))
  }
  const { blocks, changes } = richTextFromHtml(page, {
    picture: (address) => assets.get(address),
    newKey,
  })
  for (const change of changes) notes.add(describeChange(change))

  const coverAsset = cover && assets.get(cover.address)
  const id = `${newKey()}${newKey()}`
  await client.create({
    ...fields,
    _id: `drafts.${id}`,
    _type: 'article',
    date: fields.date ?? new Date().toISOString(),
    cover: coverAsset && { _type: 'image', ...coverAsset, alt: cover.alt },
    content: blocks,
  })
  return { id, title: fields.title, notes: [...notes] }
}

/** The Studio's security policy does not let it fetch a `data:` URL. */
function blobOf(address: string): Blob | undefined {
  try {
    const bytes = atob(address.replace(/^data:[^,]*;base64,/, ''))
    return new Blob([Uint8Array.from(bytes, (character) => character.charCodeAt(0))])
  } catch {
    return undefined
  }
}
