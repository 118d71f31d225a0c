// Marked text for a place that shows no marks, such as a teaser or a table's cell. Without its look
// such text would say something else, as "2128" does for two to the power of 128.

export const STRUCK = 'strike-through'

/** Superscript or subscript. */
export type Script = 'sup' | 'sub'

export interface MarkedText {
  text?: string
  marks?: string[]
}

const PLAIN = '0123456789+-−=()n'
const SCRIPTS = {
  sup: { sign: '^', characters: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ' },
  sub: { sign: '_', characters: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ' },
}

/** A footnote's "[1]", or signs such as "®" and "*". */
const READS_THE_SAME = /^(\[[^\]]*\])+$|^[^\p{Lu}\p{Ll}\p{Lo}\p{Nd}+−-]*$/u
/** Word raises the ending of "1st" by itself. */
const ORDINAL = /^\d(st|nd|rd|th|er|re|e|ème)$/

export const scriptOf = ({ marks }: MarkedText): Script | undefined =>
  marks?.find((mark) => mark === 'sup' || mark === 'sub')

/** Gives "⁶⁴" or "^(k + 1)". `before` is the text that it follows. */
export function spelledOut(text: string, script: Script | undefined, before = ''): string {
  const words = text.trim()
  if (!script || READS_THE_SAME.test(words) || ORDINAL.test(before.slice(-1) + words)) return text
  const { sign, characters } = SCRIPTS[script]
  return [...words].every((character) => PLAIN.includes(character))
    ? text.replace(/\S/g, (character) => characters[PLAIN.indexOf(character)]!)
    : text.replace(words, () => `${sign}(${words})`)
}

/** Leaves out struck text, which would otherwise read as if it still applied. */
export function plainTextOf(spans: MarkedText[]): string {
  return spans
    .filter(({ marks }) => !marks?.includes(STRUCK))
    .map((span, at, all) => spelledOut(span.text ?? '', scriptOf(span), all[at - 1]?.text))
    .join('')
}
