import type { ValidationContext } from 'sanity'
import { CLIENT_OPTIONS } from '@/model/sanity'

/** The other documents of the validated one's type that pass a filter, drafts and published alike. */
export function fetchOthers<Row>(
  { document, getClient }: ValidationContext,
  filter: string,
  projection: string,
  params: Record<string, string>,
): Promise<Row[]> {
  const id = document?._id.replace(/^drafts\./, '')
  return getClient(CLIENT_OPTIONS).fetch<Row[]>(
    `*[_type == $type && !(_id in $own) && (${filter})] { ${projection} }`,
    { ...params, type: document?._type, own: [id, `drafts.${id}`] },
    { perspective: 'raw' },
  )
}
