const MAX_PATH_LENGTH = 96

/** Letters of any script stay as they are: browsers show them, and readers search for them. */
export function slugify(title: string): string {
  const words =
    title
      .toLowerCase()
      .replace(/['’\p{Variation_Selector}]/gu, '')
      .normalize('NFC')
      .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []
  const letters = [...words.join('-')]
  if (letters.length <= MAX_PATH_LENGTH) return letters.join('')
  const wholeWords = letters.lastIndexOf('-', MAX_PATH_LENGTH)
  return letters.slice(0, wholeWords > 0 ? wholeWords : MAX_PATH_LENGTH).join('')
}
