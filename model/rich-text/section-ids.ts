// The ids by which a `#link` reaches a heading.

/** The page's own anchors, which no heading may take. */
export const RESERVED_IDS = ['main', 'contact', 'contents', 'related']

export const wordsOfId = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []

/** Is given a text's headings in order. */
export function sectionNamer(): (heading: string) => string {
  const taken = new Set(RESERVED_IDS)
  const counts = new Map<string, number>()
  return (heading) => {
    const stem = wordsOfId(heading).join('-') || 'section'
    let id = stem
    let count = counts.get(stem) ?? 1
    while (taken.has(id)) id = `${stem}-${++count}`
    counts.set(stem, count)
    taken.add(id)
    return id
  }
}
