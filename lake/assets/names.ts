import { PROJECT_ID } from '../document'
import type { Size } from './geometry'

export type AssetKind = 'image' | 'file'

export const imageTypes: Record<string, string> = {
  jpg: 'image/jpeg',
  png: 'image/png',
  webp: 'image/webp',
  gif: 'image/gif',
  avif: 'image/avif',
  tif: 'image/tiff',
  svg: 'image/svg+xml',
}

/** A file's name is its content's hash, as on Sanity's CDN: `<sha1>[-<width>x<height>].<extension>`. */
const FILE_NAME = /^[0-9a-f]{40}(-\d+x\d+)?\.[a-z0-9]{1,16}$/

export function assetId(kind: AssetKind, fileName: string): string | undefined {
  const match = FILE_NAME.exec(fileName)
  // Only an image's name has a size, so no two ids share a file.
  const fits = match && (kind === 'image') === (match[1] !== undefined)
  return fits ? `${kind}-${fileName.replace('.', '-')}` : undefined
}

export function fileNameOf(id: string): string | undefined {
  const fileName = id.replace(/^\w+-(.*)-(\w+)$/, '$1.$2')
  return assetId(id.startsWith('image-') ? 'image' : 'file', fileName) === id ? fileName : undefined
}

/** The size that a picture's id names. A file has none. */
export function sizeIn(id: string): Size | undefined {
  const [, width, height] = /-(\d+)x(\d+)-/.exec(id) ?? []
  return width ? { width: Number(width), height: Number(height) } : undefined
}

export function assetPath(kind: AssetKind, dataset: string, fileName: string): string {
  return `${kind}s/${PROJECT_ID}/${dataset}/${fileName}`
}
