// The ids by which a `#link` reaches a heading.

/** The page's own anchors, which no heading may take. */
export const RESERVED_IDS = ['main', 'contact', 'contents', 'footer-menu', 'related']

export const wordsOfId = (text: string): string[] =>
  text
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []

/** Is given a text's headings in order. */
export function sectionNamer(): (heading: string) => string {
  const taken = new Set(RESERVED_IDS)
  return (heading) => {
    const stem = wordsOfId(heading).join('-') || 'section'
    let id = stem
    for (let count = 2; taken.has(id); count++) id = `${stem}-${count}`
    taken.add(id)
    return id
  }
}
