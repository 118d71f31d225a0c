import { statSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { decodePath } from '@/model/routes'
import type { AssetFile } from '../archive/content'

/** Where site generators keep the files that an address starting with `/` means. */
const PUBLIC_FOLDERS = ['.', 'static', 'public']

/** The picture at an address in a Markdown file. `root` is the folder that is imported. */
export function findPicture(
  address: string,
  markdownFile: string,
  root: string,
): Pick<AssetFile, 'file' | 'bytes'> {
  // Google Docs saves its pictures inside the file.
  const [, ending, base64] = /^data:image\/(\w+);base64,(.+)$/is.exec(address) ?? []
  if (base64) return { file: `picture.${ending}`, bytes: Buffer.from(base64, 'base64') }
  if (/^(https?:)?\/\//i.test(address)) {
    throw new Error(`Download ${address}, put it beside this file, and give its name here.`)
  }
  const path = decodePath(address).replaceAll('\\', '/')
  const folders = path.startsWith('/')
    ? PUBLIC_FOLDERS.map((folder) => join(root, folder))
    : [dirname(markdownFile)]
  // macOS may store a file's name with decomposed accents (NFD).
  const file = folders
    .flatMap((folder) => ['NFC', 'NFD'].map((form) => join(folder, path.normalize(form))))
    .find((each) => statSync(each, { throwIfNoEntry: false })?.isFile())
  if (file) return { file: resolve(file) }
  throw new Error(`The picture "${path}" is missing: there is no ${join(folders[0] ?? '', path)}.`)
}
