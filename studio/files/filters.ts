import type { UploadRow } from '@/model/uploads'

export const filters = {
  'All files': () => true,
  Public: ({ visibility }) => visibility !== 'private',
  Private: ({ visibility }) => visibility === 'private',
  Unused: (upload) => isUnused(upload),
} satisfies Record<string, (upload: UploadRow) => boolean>

export type Filter = keyof typeof filters

export const isUnused = ({ usedOn, isPublicByLink }: UploadRow): boolean =>
  usedOn.length === 0 && !isPublicByLink

/** Every word must be in the name, the uploader or a page's title. A pasted link finds its file. */
export function matches(upload: UploadRow, search: string): boolean {
  const { name, uploader, usedOn, path } = upload
  const [hash] = /[0-9a-f]{40}/.exec(search) ?? []
  if (hash) return path.includes(hash)
  const text = folded([name, uploader, ...usedOn.map(({ title }) => title)].join(' '))
  return folded(search)
    .split(/\s+/)
    .every((word) => text.includes(word))
}

const folded = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase()
