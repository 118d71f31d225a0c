import { useClient } from 'sanity'
import useSWR from 'swr'
import { CLIENT_OPTIONS } from '@/model/sanity'
import type { UploadList, UploadRow } from '@/model/uploads'

/** Someone else may publish or upload while the tool is open. */
const REFRESH_MILLISECONDS = 15_000

export interface Erased {
  /** Set if the disk has no room to wipe the file's name and thumbnail from the database yet. */
  unfinishedPurge: boolean
}

export interface Files extends Partial<UploadList> {
  error?: unknown
  urlOf: (upload: UploadRow) => string
  /** Gives the stored name, which is another if the same bytes were uploaded before. */
  add: (file: File) => Promise<{ originalFilename?: string }>
  rename: (upload: UploadRow, name: string) => Promise<unknown>
  setPublicByLink: (upload: UploadRow, isPublic: boolean) => Promise<unknown>
  replace: (upload: UploadRow, file: File) => Promise<Erased>
  erase: (upload: UploadRow) => Promise<Erased>
}

const PICTURE_TYPE = /^image\/(jpeg|png|webp|gif|avif|tiff|svg\+xml)$/

/** Calls the embedded store's `/uploads` routes. */
export function useFiles(): Files {
  const client = useClient(CLIENT_OPTIONS)
  const { data, error, mutate } = useSWR('/uploads', (uri) => client.request<UploadList>({ uri }), {
    refreshInterval: REFRESH_MILLISECONDS,
    dedupingInterval: 0,
  })
  const thenReload = <T>(change: Promise<T>): Promise<T> => change.finally(() => mutate())
  const upload = (
    kind: UploadRow['kind'],
    file: File,
  ): Promise<{ _id: string; originalFilename?: string }> =>
    client.assets.upload(kind, file, { filename: file.name })

  return {
    ...data,
    error,
    urlOf: ({ path }) => `${client.config().apiHost}/${path}`,
    add: (file) => thenReload(upload(PICTURE_TYPE.test(file.type) ? 'image' : 'file', file)),
    rename: ({ id }, originalFilename) =>
      thenReload(client.patch(id).set({ originalFilename }).commit()),
    setPublicByLink: ({ id }, isPublic) => thenReload(client.patch(id).set({ isPublic }).commit()),
    replace: ({ id, kind }, file) =>
      thenReload(
        upload(kind, file).then(({ _id }) =>
          client.request({ method: 'POST', uri: `/uploads/${id}/replace-with/${_id}` }),
        ),
      ),
    erase: ({ id }) => thenReload(client.request({ method: 'DELETE', uri: `/uploads/${id}` })),
  }
}
