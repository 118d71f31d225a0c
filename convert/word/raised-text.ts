// Word's "Position: raised" and "lowered" look like a superscript and a subscript.
import type { Formatting } from './formatting'
import { around, create, descendants, ensured, valueOf, wordsIn } from './xml'

/** In points. A smaller shift only lines text up, unless the text is smaller too. */
const CLEAR_SHIFT = 3
const LEAST_SHIFT = 1
const DEFAULT_SIZE = 10

/** Word counts in half points, and its strict format may name the unit. */
function pointsOf(setting: Element | undefined): number {
  const value = valueOf(setting) ?? ''
  return (parseFloat(value) || 0) / (value.endsWith('pt') ? 1 : 2)
}

/** Compares each run with its paragraph's least shifted, as a whole line or a drop cap may be shifted. */
export function markShiftedRuns(paragraph: Element, formatting: Formatting): void {
  if (descendants(paragraph, 'rPr').length === 0) return
  const runs = descendants(paragraph, 'r')
    .filter((run) => wordsIn(run) && around(run, 'p') === paragraph)
    .map((run) => {
      const setting = formatting.settingsOf(run)
      const size = pointsOf(setting('sz')) || DEFAULT_SIZE
      const isScript = /^su/.test(valueOf(setting('vertAlign')) ?? '')
      return { run, size, isScript, position: pointsOf(setting('position')) }
    })
  const [base] = runs.toSorted((a, b) => Math.abs(a.position) - Math.abs(b.position))
  for (const { run, size, isScript, position } of runs) {
    const shift = position - base!.position
    if (isScript || Math.abs(shift) < (size < base!.size ? LEAST_SHIFT : CLEAR_SHIFT)) continue
    const settings = ensured(run, 'rPr')
    const val = shift > 0 ? 'superscript' : 'subscript'
    settings.appendChild(create(run, 'vertAlign', { val }))
  }
}
