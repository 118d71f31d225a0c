// What the converter left out or changed, in words for the person who has to check it.

export interface Change {
  kind: string
  /** Where in the source, so that a caller can name the line. */
  element: Element
  /** Which one: an address, or its first words. */
  detail?: string
}

/** One or two sentences: what happened, and what to do. */
export function describeChange({ kind }: Change): string {
  return kind
}
