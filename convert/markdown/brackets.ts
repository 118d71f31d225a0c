/** Longer code than this between two braces is taken for a brace that was never closed. */
const MAX_LENGTH = 50_000

/** The position after the bracket that closes the one at `start`, in JavaScript or JSON. */
export function closingBracket(text: string, start: number): number | undefined {
  const pieces =
    /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\[^]|[^`\\])*`|\/\*[^]*?(?:\*\/|$)|[{}]/g
  let depth = 0
  for (const { 0: piece, index } of text.slice(start, start + MAX_LENGTH).matchAll(pieces)) {
    if (piece === '{') depth++
    if (piece === '}' && --depth === 0) return start + index + 1
  }
  return undefined
}
