import { extractWithPath } from '@sanity/mutator'
import { limits } from '../limits'
import { invalid } from './refusal'
import { RESERVED_NAMES } from './validate'

// Checks and corrections that make @sanity/mutator's JSONMatch paths safe on a server.

export type Match = ReturnType<typeof extractWithPath>[number]

const QUOTED = /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/g
/** A path's outline, in which # stands for a pair of brackets and Q for a quoted name. */
const OUTLINE = /^(\.\.)?([a-z_]\w*|#)(\.\.?[a-z_]\w*|(\.\.)?#)*$/i

/** The path with each quoted text blanked out, at the same length. */
function withoutTexts(path: string): string {
  return path.replace(QUOTED, (text) => (text[0] === "'" ? 'Q' : '"').repeat(text.length))
}

export function checkPath(path: string): void {
  if (path.length > limits.pathLength) {
    throw invalid(`A path may have at most ${limits.pathLength} characters`)
  }
  // In a quoted name the mutator drops backslashes.
  const reserved = RESERVED_NAMES.find((name) => path.replaceAll('\\', '').includes(name))
  if (reserved) throw invalid(`"${reserved}" cannot be a field name`)

  let outline = withoutTexts(path)
  // The mutator builds whatever array an index asks for. Numbers in comparisons are harmless.
  for (const [, index] of outline.matchAll(/[[,:]\s*-?([\d.]+)/g)) {
    if (Number(index) > limits.arrayIndex) {
      throw invalid(`An array index in a path may be at most ${limits.arrayIndex}`)
    }
  }
  // It also ignores what follows the part it can read, so that "a b" or "a-1" would patch "a".
  while (/\[[^[\]]+\]/.test(outline)) outline = outline.replace(/\[[^[\]]+\]/g, '#')
  if (!OUTLINE.test(outline.trim())) throw invalid(`"${path}" is not a valid path`)
}

/** The values at a path. One that leads through a number, a text or null has none. */
export function matchesOf(path: string, document: object): Match[] {
  try {
    return extractWithPath(path, document)
  } catch (error) {
    const lastStep = withoutTexts(path).search(/(\.\w+|\[[^[\]]*\])$/)
    const parents = lastStep > 0 ? matchesOf(path.slice(0, lastStep), document) : undefined
    if (parents?.every(({ value }) => typeof value !== 'object' || value === null)) return []
    throw error
  }
}

/** The mutator counts from the end of an array only in a path's last step. */
export function countFromStart(path: string, document: object): string {
  const step = /\[-(\d+)\](?=[.[])/.exec(withoutTexts(path))
  if (!step) return path
  const [before, after] = [path.slice(0, step.index), path.slice(step.index + step[0].length)]
  const [array, ...others] = matchesOf(before, document).map(({ value }) => value)
  const index = Array.isArray(array) ? array.length - Number(step[1]) : -1
  if (index < 0 || others.length > 0) throw invalid(`"${before}${step[0]}" is not one item`)
  return countFromStart(`${before}[${index}]${after}`, document)
}

export function descends(path: string): boolean {
  return withoutTexts(path).includes('..')
}

/**
 * The mutator visits some places of a `..` path twice, so each gets an exact path. The last comes
 * first, so that removing one item does not move the next.
 */
export function placesOf(path: string, matches: Match[]): string[] {
  if (matches.length === 0) return []
  return descends(path) ? [...new Set(matches.map(pathTo))].reverse() : [path]
}

export function pathTo({ path }: Match): string {
  const quoted = (name: unknown): string => `'${String(name).replace(/['\\]/g, '\\$&')}'`
  return path.map((step) => `[${typeof step === 'number' ? step : quoted(step)}]`).join('')
}
