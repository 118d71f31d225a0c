// How a document remembers its former paths, so that old links can be redirected.

export interface Routed {
  [field: string]: unknown
  path?: { current?: string }
  formerPaths?: string[]
}

/** Reads the published version too, because a draft restored from history lacks the later paths. */
export function everyPublishedPath(draft: Routed | null, published: Routed | null): string[] {
  const paths = [published?.formerPaths, draft?.formerPaths, published?.path?.current].flat()
  return [...new Set(paths.filter((path): path is string => Boolean(path)))]
}

export function formerPathsOnPublish(draft: Routed, published: Routed | null): string[] {
  return everyPublishedPath(draft, published).filter((path) => path !== draft.path?.current)
}

/** Also true after unpublishing, which adds the current path to the former ones. */
export function wasEverPublished(draft: Routed | null, published: Routed | null): boolean {
  return everyPublishedPath(draft, published).length > 0
}
