// The rules by which a page gets its path, and keeps its old ones.
import { articleHref, formHref } from '@/model/routes'

export interface Addressed {
  [field: string]: unknown
  path?: { current?: string }
  formerPaths?: string[]
}

/** The types that have a path: the field that it is made from, and the page's address. */
export const addressedTypes: Record<string, { source: string; href: (path: string) => string }> = {
  article: { source: 'title', href: articleHref },
  externalForm: { source: 'name', href: formHref },
}

/** The published version counts too, since a restored draft knows nothing of later paths. */
export function everyPublishedPath(draft: Addressed | null, published: Addressed | null): string[] {
  const paths = [published?.formerPaths, draft?.formerPaths, published?.path?.current].flat()
  return [...new Set(paths.filter((path): path is string => Boolean(path)))]
}

export function formerPathsOnPublish(draft: Addressed, published: Addressed | null): string[] {
  return everyPublishedPath(draft, published).filter((path) => path !== draft.path?.current)
}

/** Unpublishing notes the path among the former ones, so this stays true afterwards. */
export function wasEverPublished(draft: Addressed | null, published: Addressed | null): boolean {
  return everyPublishedPath(draft, published).length > 0
}
