// An article has no raised, lowered or struck-out text. Without its look such text would say
// something else, as "2128" does for two to the power of 128, so its meaning is put in characters.
import type { Effect } from './format'
import { groups, hasWords, textOf, trimmed, type Run } from './paragraphs'

/** Something that was pasted in another form, which the writer should check. */
export type Change =
  | 'struck'
  | 'script'
  | 'formula'
  | 'labels'
  | 'cellLink'
  | 'cellList'
  | 'mergedCells'
  | 'nestedTable'

const PLAIN = '0123456789+-−=()n'
const SCRIPTS = {
  raised: { sign: '^', characters: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ' },
  lowered: { sign: '_', characters: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙ' },
}

/** A footnote's "[1]", or signs such as "®" and "*". */
const READS_THE_SAME = /^(\[[^\]]*\])+$|^[^\p{Lu}\p{Ll}\p{Lo}\p{Nd}+−-]*$/u
/** Word raises the ending of "1st" by itself. */
const ORDINAL = /^\d(st|nd|rd|th|er|re|e|ème)$/

export function spelledOut(runs: Run[], changes: Set<Change>, depth = 0): Run[] {
  const effectOf = (run: Run): Effect | undefined => run.effects?.[depth]
  return groups(runs, (a, b) => effectOf(a) === effectOf(b)).flatMap((group, index, all) => {
    const effect = effectOf(group[0])
    if (!effect || !group.some(hasWords)) return group
    const inner = spelledOut(group, changes, depth + 1)
    if (effect === 'struck') {
      changes.add('struck')
      return between('[struck out: ', inner, ']')
    }
    const text = textOf(inner).trim()
    const before = textOf(all[index - 1] ?? []).at(-1) ?? ''
    if (READS_THE_SAME.test(text) || ORDINAL.test(before + text)) return inner
    const { sign, characters } = SCRIPTS[effect]
    if ([...text].every((character) => PLAIN.includes(character))) {
      const shifted = (character: string): string => characters[PLAIN.indexOf(character)]!
      return inner.map((run) => ({ ...run, text: run.text.replace(/\S/g, shifted) }))
    }
    changes.add('script')
    return between(`${sign}(`, inner, ')')
  })
}

/** The spaces around the words stay outside. */
function between(opening: string, runs: Run[], closing: string): Run[] {
  const text = textOf(runs)
  const words = trimmed(runs)
  return [
    { ...words[0]!, text: text.slice(0, -text.trimStart().length) + opening },
    ...words,
    { ...words.at(-1)!, text: closing + text.slice(text.trimEnd().length) },
  ]
}
