import { defineDocuments } from 'sanity/presentation'
import { routedTypes } from '@/model/urls/routed-types'
import { decodePath } from '@/model/urls/routes'
import { fixedPageList } from '@/model/urls/fixed-pages'

/** Which document opens beside each page. */
export const mainDocuments = defineDocuments([
  ...fixedPageList.map(({ type, path }) => ({ route: path, type })),
  ...Object.entries(routedTypes)
    // The first route that matches is taken, so the longest prefix goes first.
    .sort(([, a], [, b]) => b.prefix.length - a.prefix.length)
    .map(([type, { prefix, nested }]) => ({
      route: `${prefix}:path${nested ? '+' : ''}`,
      filter: '_type == $type && (path.current == $path || _id == $path)',
      params: ({ params }: { params: Record<string, string | string[]> }) => ({
        type,
        path: decodePath([params.path ?? ''].flat().join('/')),
      }),
    })),
])
