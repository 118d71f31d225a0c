import { defineDocuments } from 'sanity/presentation'
import { decodePath, singlePages } from '@/model/routes'
import { addressedTypes } from '../paths'

/** Which document opens beside each page. */
export const mainDocuments = defineDocuments([
  ...Object.entries(singlePages).map(([type, route]) => ({ route, type })),
  ...Object.entries(addressedTypes).map(([type, { href }]) => ({
    route: `${href('')}:path`,
    filter: '_type == $type && (path.current == $path || _id == $path)',
    params: ({ params }: { params: Record<string, string> }) => ({
      type,
      path: decodePath(params.path ?? ''),
    }),
  })),
])
